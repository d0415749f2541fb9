// Tests of the whole game, played from its start through the keyboard and watched on the screen.

import { findLabeled, press, release, sceneOf, simulate } from "big-bang-ts";
import { sameImage, textsOf, ticks } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import program, { breakout } from "./program.ts";
import { CHOOSING_TICKS, outcomeOf, PADDLE_SPEED, TICKS_PER_SECOND, WIDTH } from "./world.ts";

const MINUTE = 60 * TICKS_PER_SECOND;

const sceneAfter = (game, events) => sceneOf(game, simulate(game, events));
const count = (scene, name) => findLabeled(scene, name).length;

test("the paddle moves for as long as a key is held, and no longer", () => {
  const world = simulate(program, [press("left"), ticks(5), release("left"), ticks(5)]);
  expect(world.paddle.x).toBe(WIDTH / 2 - 5 * PADDLE_SPEED);
});

test("the options set the bricks and the lives", () => {
  const scene = sceneAfter(breakout({ rows: 2, columns: 4, lives: 5 }), []);
  expect([count(scene, "brick"), count(scene, "life")]).toEqual([8, 5]);
});

test("the player chooses the rows and columns, unless the options have", () => {
  const keys = [press("up"), press("+")];
  expect(count(sceneAfter(program, keys), "brick")).toBe(5 * 11);
  expect(count(sceneAfter(breakout({ rows: 6 }), keys), "brick")).toBe(6 * 10);
});

describe("the first serve", () => {
  const ballAfter = (...events) => simulate(program, events).ball.kind;

  test("is counted down on the screen from the very first tick", () => {
    expect(textsOf(sceneAfter(program, []))).toContain("Serving in 8");
    expect(sameImage(sceneAfter(program, []), sceneAfter(program, [ticks(1)]))).toBe(false);
  });

  test("comes with no key pressed, within the handout's ten seconds", () => {
    expect(ballAfter(ticks(CHOOSING_TICKS - 1))).toBe("opening");
    expect(ballAfter(ticks(CHOOSING_TICKS))).toBe("flying");
    expect(CHOOSING_TICKS).toBeLessThan(10 * TICKS_PER_SECOND);
  });

  test("is put off by each choice", () => {
    const nearly = ticks(CHOOSING_TICKS - 1);
    expect(ballAfter(nearly, press("up"), nearly, press("+"), nearly)).toBe("opening");
    expect(ballAfter(nearly, press("up"), nearly, ticks(1))).toBe("flying");
  });

  test("does not wait when there is nothing to choose", () => {
    expect(simulate(breakout({ rows: 6 }), []).ball.kind).toBe("flying");
  });
});

test.each([
  ["up", "up", "+"],
  ["down", "-", "-"],
])("a restart keeps the wall that was chosen with %s, %s and %s", (...keys) => {
  const chosen = simulate(program, keys.map(press));
  const lost = simulate(program, [ticks(MINUTE)], { from: chosen });
  expect(outcomeOf(lost)).toBe("lost");
  expect(simulate(program, program.toRestart(lost))).toEqual(chosen);
});

describe("losing", () => {
  test.each([
    ["left alone", []],
    ["steered into the left wall", [press("left")]],
    ["steered into the right wall", [press("right")]],
  ])("%s, the game is lost within twenty seconds of the first serve", (_, keys) => {
    const scene = sceneAfter(program, [...keys, ticks(CHOOSING_TICKS + 20 * TICKS_PER_SECOND)]);
    expect(textsOf(scene)).toContain("You lose");
    expect(count(scene, "life")).toBe(0);
  });
});
