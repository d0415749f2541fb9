import { Failure } from "big-bang-ts/course";

export default [
  {
    name: "starts at the secret zero",
    points: 4,
    async judge(submission) {
      const frame = await submission.start();
      if (frame.texts[0] !== "0") throw new Failure("The secret is not kept.", frame);
    },
  },
];
