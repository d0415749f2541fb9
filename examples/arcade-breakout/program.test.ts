import { centerOf, initialWorld, mouse, press } from "big-bang-ts";
import { release, sceneOf, simulate, textsOf, ticks } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import program from "./program.ts";
import { PADDLE_SPEED, RESET_BUTTON } from "./world.ts";

const BUTTON = centerOf(RESET_BUTTON);
const CLICK_RESET = mouse(BUTTON.x, BUTTON.y, "button-down");
const START = initialWorld(program);

const texts = (world) => textsOf(sceneOf(program, world));

describe("keys", () => {
  test("the paddle slides only while its key is held", () => {
    const world = simulate(program, [press("d"), ticks(3), release("d"), ticks(3)]);
    expect(world.paddle.x).toBe(400 + 3 * PADDLE_SPEED);
  });

  test("p pauses, and p again resumes where the game left off", () => {
    expect(texts(simulate(program, [press("p")]))).toContain("Paused");
    const interrupted = simulate(program, [ticks(9), press("p"), ticks(50), press("p"), ticks(9)]);
    expect(interrupted).toEqual(simulate(program, [ticks(18)]));
  });

  test("a key let go during a pause is not stuck down after it", () => {
    const events = [press("a"), press("p"), release("a"), press("p"), ticks(5)];
    expect(simulate(program, events).paddle.x).toBe(400);
  });

  test("p does not bring a lost game back to life", () => {
    expect(simulate(program, [press("p")], { from: { ...START, phase: "lost" } }).phase).toBe(
      "lost",
    );
  });

  test("r starts again after a game, but not during one", () => {
    const from = { ...START, score: 9 };
    expect(simulate(program, [press("r")], { from }).score).toBe(9);
    expect(simulate(program, [press("r")], { from: { ...from, phase: "lost" } }).score).toBe(0);
  });
});

describe("the Reset button", () => {
  test.each(["playing", "paused", "won", "lost"])("restores a game that is %s", (phase) => {
    const from = { ...START, phase, bricks: START.bricks.slice(50), score: 200 };
    const world = simulate(program, [CLICK_RESET], { from });
    expect(world.phase).toBe("playing");
    expect(world.bricks).toHaveLength(60);
    expect(texts(world)).toContain("Score: 0");
  });

  test("ignores a click beside it, and a mouse that only passes over it", () => {
    const events = [mouse(400, 400, "button-down"), mouse(BUTTON.x, BUTTON.y, "move")];
    expect(simulate(program, events)).toEqual(START);
  });
});
