// The items that students may see, and run on their own work. An item earns its points unless it
// throws a Failure. It knows a game only by the labels and texts in its scenes.
import { press, ticks } from "big-bang-ts";
import { Failure, type Item } from "big-bang-ts/course";

const items: readonly Item[] = [
  {
    name: "The lander falls",
    points: 3,
    async judge(submission) {
      const start = await submission.start();
      const later = await start.after([ticks(10)]);
      if (later.find("lander").top <= start.find("lander").top) {
        throw new Failure("After 10 ticks, the lander is no lower.", later);
      }
    },
  },
  {
    name: "The up arrow lifts it",
    points: 3,
    async judge(submission) {
      const start = await submission.start();
      const left = await start.after([ticks(20)]);
      const lifted = await start.after([ticks(10), press("up"), ticks(10)]);
      if (lifted.find("lander").top >= left.find("lander").top) {
        throw new Failure('After "up" is pressed, the lander is no higher.', lifted);
      }
    },
  },
];

export default items;
