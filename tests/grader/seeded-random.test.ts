import { text } from "big-bang-ts";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/tools/grader/sandbox/inside/game.ts";
import { submissionOf } from "./in-process.ts";

test("a game that uses Math.random gets the numbers that it got from release 0.1.0", async () => {
  const program = {
    initial: [],
    onStart: () => [seededRandom(), seededRandom()],
    toDraw: (numbers) => text(numbers.join(" "), 9, "black"),
  };
  const frame = await submissionOf({ default: program }).start({ seed: 7 });
  expect(frame.texts).toEqual(["0.13706416846252978 0.45108226174488664"]);
});
