import { centerOf, circleHitsBox, distance, initialWorld, mouse, posn, press } from "big-bang-ts";
import { release, sceneOf, simulate, textsOf, ticks } from "big-bang-ts";
import { autoplay, checkProgram, findPlay } from "big-bang-ts/testing";
import { describe, expect, test } from "vitest";
import { paddleBox } from "./paddle.ts";
import program from "./program.ts";
import { BALL_RADIUS, BALL_SPEED, CEILING, PADDLE_SPEED, RESET_BUTTON, SIZE } from "./world.ts";

const BUTTON = centerOf(RESET_BUTTON);
const CLICK_RESET = mouse(BUTTON.x, BUTTON.y, "button-down");
const START = initialWorld(program);

const texts = (world) => textsOf(sceneOf(program, world));
const pointsLeft = (world) => world.bricks.reduce((sum, brick) => sum + brick.points, 0);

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

/** Gets under the lowest falling ball, off centre, because the middle third can loop for ever. */
function chaseBall(_, { balls, paddle }) {
  const falling = balls.filter((ball) => ball.velocity.y > 0);
  const [ball] = falling.toSorted((a, b) => b.center.y - a.center.y);
  if (ball === undefined) return [release("a"), release("d")];
  const gap = ball.center.x + (ball.velocity.x > 0 ? -40 : 40) - paddle.x;
  if (Math.abs(gap) < PADDLE_SPEED) return [release("a"), release("d")];
  return gap < 0 ? [release("d"), press("a")] : [release("a"), press("d")];
}

test("the game can be won, with 210 points", () => {
  const { seed, events } = autoplay(program, chaseBall, { maxTicks: 18_000 });
  const world = simulate(program, events, { seed });
  expect(world.score).toBe(210);
  expect(texts(world)).toContain("You Win!");
});

test("the game can be lost", () => {
  const { seed, events } = findPlay(program, { goal: (world) => world.phase === "lost" });
  expect(texts(simulate(program, events, { seed }))).toContain("You Lose.");
});

test("the rules hold however the game is played", () => {
  checkProgram(program, {
    progress: (world) => world.score,
    maxEvents: 20_000,
    always: {
      "every ball has the same speed": ({ balls }) =>
        balls.every((ball) => Math.abs(distance(posn(0, 0), ball.velocity) - BALL_SPEED) < 1e-9),
      "every ball is on the court": ({ balls }) =>
        balls.every(
          ({ center: { x, y } }) => Math.min(x, SIZE - x, y - CEILING, SIZE - y) >= BALL_RADIUS,
        ),
      "no ball is inside a box": ({ balls, bricks }) =>
        !balls.some((ball) => bricks.some((box) => circleHitsBox(ball.center, BALL_RADIUS, box))),
      "the paddle is on the screen": ({ paddle }) =>
        paddleBox(paddle).left >= 0 && paddleBox(paddle).left + paddleBox(paddle).width <= SIZE,
      "the score and the boxes left make 210": (world) => world.score + pointsLeft(world) === 210,
      "the game is won exactly when no box is left": ({ phase, bricks }) =>
        (phase === "won") === (bricks.length === 0),
    },
    everyStep: {
      "a tick moves nothing unless the game is in play": (before, event, after) =>
        event.kind !== "tick" || before.phase === "playing" || after === before,
    },
  });
});
