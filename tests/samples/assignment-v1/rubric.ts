import { press, ticks } from "big-bang-ts";
import { Failure } from "big-bang-ts/course";

export default [
  {
    name: "counts ticks",
    points: 1,
    async judge(submission) {
      const frame = await (await submission.start()).after([ticks(3)]);
      if (frame.texts[0] !== "3") throw new Failure(`It shows ${frame.texts[0]}.`, frame);
    },
  },
  {
    name: "resets on r",
    points: 2,
    async judge(submission) {
      const frame = await (await submission.start({ seed: 5 })).after([ticks(2), press("r")]);
      if (frame.texts[0] !== "0") throw new Failure("It does not reset.", frame);
    },
  },
];
