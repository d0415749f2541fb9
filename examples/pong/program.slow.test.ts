// checkProgram plays both players, and has them leave and join.

import { checkProgram } from "big-bang-ts/testing";
import { expect, test } from "vitest";
import { headingOf } from "./ball.ts";
import { isFull, sideOf } from "./players.ts";
import program from "./program.ts";
import { BALL_RADIUS, HEIGHT, SERVE_TICKS, SIDES, winnerOf } from "./world.ts";

const isFlying = ({ ball }) => ball.kind === "flying";
const points = ({ left, right }) => left.score + right.score;

test("the rules hold whoever plays, comes and goes", () => {
  const report = checkProgram(program, {
    maxEvents: 60_000,
    always: {
      "the ball flies only between two players": (world) => !isFlying(world) || isFull(world),
      "the ball is between the top and the bottom": ({ ball }) =>
        ball.kind !== "flying" || Math.min(ball.center.y, HEIGHT - ball.center.y) >= BALL_RADIUS,
      "a free paddle is still": (world) =>
        SIDES.every((side) => world[side].player !== "nobody" || world[side].keys.length === 0),
    },
    everyStep: {
      "whoever joins gets a paddle": (_, event, after) =>
        event.kind !== "join" || sideOf(after, event.player) !== undefined,
      "a key changes only its own player's paddle": (before, event, after) =>
        event.kind !== "by" ||
        SIDES.every((side) => before[side].player === event.player || after[side] === before[side]),
      "only a tick scores, and one point at most": (before, event, after) =>
        [0, event.kind === "tick" ? 1 : 0].includes(points(after) - points(before)),
    },
    eventually: {
      "two players get a serve": {
        whenever: (world) => isFull(world) && !isFlying(world),
        reaches: (world) => isFlying(world) || !isFull(world),
        withinTicks: SERVE_TICKS,
      },
    },
    sometimes: {
      "a paddle returns the ball": (before, _, after) =>
        isFlying(before) && isFlying(after) && headingOf(before.ball) !== headingOf(after.ball),
      "a player leaves during a rally": (before, event) =>
        event.kind === "leave" && isFlying(before),
      "a player who joined late wins": (_before, _event, after) =>
        SIDES.some((side) => side === winnerOf(after) && after[side].player > 2),
    },
  });
  expect(report.triggered["two players get a serve"]).toBeGreaterThan(0);
});
