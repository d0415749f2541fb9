// Tests that play for many thousands of steps.

import { circleHitsBox, sceneOf, simulate } from "big-bang-ts";
import { textsOf } from "big-bang-ts";
import { autoplay, checkProgram, findPlay } from "big-bang-ts/testing";
import { describe, expect, test } from "vitest";
import { paddleBox } from "./paddle.ts";
import { followBall } from "./player.ts";
import program, { breakout } from "./program.ts";
import {
  BALL_RADIUS,
  outcomeOf,
  PADDLE_TOP,
  SERVE_TICKS,
  TICKS_PER_SECOND,
  WIDTH,
} from "./world.ts";

const MINUTE = 60 * TICKS_PER_SECOND;

const sceneAfter = (game, events) => sceneOf(game, simulate(game, events));

describe("winning", () => {
  test.each([{}, { rows: 1, columns: 1 }, { rows: 1, columns: 12, levels: 1 }])(
    "a player who follows the ball wins with the options %j",
    (options) => {
      const game = breakout(options);
      const { events } = autoplay(game, followBall, { maxTicks: 10 * MINUTE });
      expect(textsOf(sceneAfter(game, events))).toContain("You win");
    },
  );

  test("a search that knows nothing of Breakout finds a way to win", () => {
    const game = breakout({ rows: 2, columns: 5, levels: 1 });
    const { events } = findPlay(game, {
      goal: (world) => outcomeOf(world) === "won",
      progress: (world) => -world.bricks.length,
    });
    expect(textsOf(sceneAfter(game, events))).toContain("You win");
  });
});

test("the rules hold however the game is played", () => {
  const isFlying = ({ ball }) => ball.kind === "flying";
  const isLow = ({ ball }) => ball.kind !== "flying" || ball.center.y > PADDLE_TOP - 20;
  const report = checkProgram(breakout({ rows: 3, columns: 4 }), {
    progress: (world) => world.score,
    maxEvents: 40_000,
    always: {
      "the paddle is on the screen": ({ paddle }) =>
        paddleBox(paddle).left >= 0 && paddleBox(paddle).left + paddleBox(paddle).width <= WIDTH,
      "the ball is between the walls and under the ceiling": ({ ball }) =>
        ball.kind !== "flying" ||
        Math.min(ball.center.x, WIDTH - ball.center.x, ball.center.y) >= BALL_RADIUS,
      "the ball is inside no brick": ({ ball, bricks }) =>
        ball.kind !== "flying" ||
        !bricks.some((brick) => circleHitsBox(ball.center, BALL_RADIUS, brick)),
    },
    everyStep: {
      "the score never falls": (before, _, after) => after.score >= before.score,
      "lives go one at a time": (before, _, after) => [0, 1].includes(before.lives - after.lives),
      "bricks come back only with a new level": (before, _, after) =>
        after.bricks.length <= before.bricks.length || after.level > before.level,
    },
    eventually: {
      "the ball comes down": { whenever: isFlying, reaches: isLow, withinTicks: MINUTE },
      "a new ball is served": {
        whenever: (world) => !isFlying(world),
        reaches: isFlying,
        withinTicks: SERVE_TICKS,
      },
    },
  });
  expect(report.triggered["a new ball is served"]).toBeGreaterThan(0);
});

test("no choice of rows and columns breaks the game", () => {
  checkProgram(program, {
    maxEvents: 10_000,
    always: {
      "there is a brick until the last level": (w) => w.bricks.length > 0 || w.level === 3,
    },
  });
});
