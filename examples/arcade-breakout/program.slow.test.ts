// Tests that play for many thousands of steps.

import { circleHitsBox, distance, posn, press } from "big-bang-ts";
import { release, sceneOf, simulate, textsOf } from "big-bang-ts";
import { autoplay, checkProgram, findPlay } from "big-bang-ts/testing";
import { expect, test } from "vitest";
import { paddleBox } from "./paddle.ts";
import program from "./program.ts";
import { BALL_RADIUS, BALL_SPEED, CEILING, PADDLE_SPEED, SIZE } from "./world.ts";

const texts = (world) => textsOf(sceneOf(program, world));
const pointsLeft = (world) => world.bricks.reduce((sum, brick) => sum + brick.points, 0);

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
