import { holdKey, isHeld, noKeys, releaseKey, replay } from "big-bang-ts";
import { expect, test } from "vitest";
import { breakout } from "../../examples/breakout/program.ts";
import { outcomeOf } from "../../examples/breakout/world.ts";
import { findPlay } from "../../src/tools/testing/index.ts";
import { programOf } from "../support/programs.ts";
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

/** A jump lasts 20 ticks and a pit is 18 wide, so each must begin in one of two ticks, with right held. */
const pits = programOf(
  { x: 0, aloft: 0, depth: 0, keys: noKeys },
  {
    onTick(world) {
      const [x, aloft] = [
        world.x + Number(isHeld(world.keys, "right")),
        Math.max(0, world.aloft - 1),
      ];
      const isFalling = world.depth > 0 || (aloft === 0 && x % 40 >= 22);
      return { ...world, x, aloft, depth: isFalling ? world.depth + 1 : 0 };
    },
    onKey(world, key) {
      if (key !== " ") return { ...world, keys: holdKey(world.keys, key) };
      return world.aloft === 0 && world.depth === 0 ? { ...world, aloft: 20 } : world;
    },
    onRelease: (world, key) => ({ ...world, keys: releaseKey(world.keys, key) }),
    stopWhen: (world) => world.depth > 8,
    controls: { right: "run", " ": "jump", left: "look back" },
  },
);

test.each([0, 1, 2])("with seed %i, findPlay times twelve jumps with no hint", (seed) => {
  const goal = (world) => world.x >= 12 * 40 && world.depth === 0;
  const trace = findPlay(pits, { goal, seed });
  expect(replay(pits, trace).right).toMatchObject({ x: 480, depth: 0 });
  expect(isHumanPlay(trace.events)).toBe(true);
});
