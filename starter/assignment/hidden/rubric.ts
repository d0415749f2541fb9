// The items that students do not see. `big-bang handout` copies nothing from this folder.
import { ticks } from "big-bang-ts";
import { Failure, testItems, type Item } from "big-bang-ts/course";

const items: readonly Item[] = [
  {
    name: "The game stops on the ground",
    points: 2,
    async judge(submission) {
      const end = await (await submission.start()).after([ticks(1000)]);
      if (!end.isStopped) throw new Failure("After 1000 ticks, the game is still going.", end);
      const { top, height } = end.find("lander");
      if (Math.abs(top + height - end.height) > height) {
        throw new Failure("The game stops with the lander away from the ground.", end);
      }
    },
  },
  // The student's examples are run with `fall` taken from each of these files in turn.
  ...testItems({
    tests: "program.test.ts",
    replaces: ["fall"],
    solutions: ["hidden/solution/program.ts"],
    faults: { "a lander that sinks into the ground": "hidden/sinks.ts" },
    points: { passing: 1, eachFault: 1 },
  }),
];

export default items;
