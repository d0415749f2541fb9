import { replay } from "big-bang-ts";
import { expect, test } from "vitest";
import { breakout } from "../../examples/breakout/program.ts";
import { outcomeOf } from "../../examples/breakout/world.ts";
import { findPlay } from "../../src/tools/testing/index.ts";
import { isHumanPlay } from "./support.ts";

test.each([
  ["with progress", 250_000, (world) => world.score],
  ["with no hint", 2_500_000, undefined],
])("findPlay wins a level of 60 bricks %s within %i events", (_, maxEvents, progress) => {
  const program = breakout({ rows: 6, columns: 10, levels: 1 });
  const trace = findPlay(program, {
    goal: (world) => outcomeOf(world) === "won",
    progress,
    maxEvents,
  });
  expect(outcomeOf(replay(program, trace).right)).toBe("won");
  expect(isHumanPlay(trace.events, false)).toBe(true);
});
