import { makeSeed, posn } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import { USUAL } from "./settings.ts";
import { newGame } from "./start.ts";
import {
  hasFallen,
  hitBricks,
  leaveClearedLevel,
  loseFallenBall,
  moveBall,
  movePaddle,
  pointsPerHit,
  returnBall,
  tick,
} from "./tick.ts";
import { BALL_RADIUS, HEIGHT, LIVES, outcomeOf, PADDLE_SPEED, SERVE_TICKS } from "./world.ts";

const flying = (x, y, dx, dy) => ({ kind: "flying", center: posn(x, y), velocity: posn(dx, dy) });
const waiting = (ticksLeft) => ({ kind: "waiting", ticksLeft });
const opening = (ticksLeft) => ({ kind: "opening", ticksLeft });

const START = newGame(USUAL);
const WEAK = { left: 100, top: 100, width: 60, height: 20, row: 0, strength: 1, health: 1 };
const STRONG = { ...WEAK, left: 160, strength: 2, health: 2 };
const UNDER_WEAK = flying(130, 129, 3, -4);
const FALLEN = flying(50, HEIGHT + BALL_RADIUS + 1, 3, 4);

describe("tick", () => {
  test("the ball moves on the very first tick", () => {
    expect(tick(START).ball.center.y).toBeLessThan(START.ball.center.y);
  });

  test("dropping the last ball loses the game", () => {
    expect(outcomeOf(tick({ ...START, lives: 1, ball: FALLEN }))).toBe("lost");
  });

  test("breaking the last brick wins only on the last level", () => {
    const lastBrick = { ...START, bricks: [WEAK], ball: UNDER_WEAK };
    expect(outcomeOf(tick(lastBrick))).toBe("playing");
    expect(outcomeOf(tick({ ...lastBrick, level: 3 }))).toBe("won");
  });
});

test("movePaddle slides the paddle the way of the held key", () => {
  const pushed = { ...START, paddle: { x: 300, keys: ["right"] } };
  expect(movePaddle(pushed).paddle.x).toBe(300 + PADDLE_SPEED);
});

describe("moveBall", () => {
  test.each([opening, waiting])("a ball counts down, and is then served with no key", (ball) => {
    expect(moveBall({ ...START, ball: ball(2) }).ball).toEqual(ball(1));
    expect(moveBall({ ...START, ball: ball(1) }).ball).toEqual(START.ball);
  });

  test("a ball that strikes a brick breaks it and scores", () => {
    const after = moveBall({ ...START, bricks: [WEAK, STRONG], ball: UNDER_WEAK });
    expect(after).toMatchObject({ bricks: [STRONG], score: 5 });
  });

  test("a wall scores nothing", () => {
    const after = moveBall({ ...START, ball: flying(8, 300, -3, 4) });
    expect(after).toMatchObject({ bricks: START.bricks, score: 0 });
  });
});

describe("returnBall", () => {
  const LANDING = { ...START, ball: flying(320, 479, 3, 4) };

  test("a ball that reaches the paddle comes back, and any other is left alone", () => {
    expect(returnBall(LANDING).ball.velocity.y).toBeLessThan(0);
    expect(returnBall(START)).toBe(START);
  });

  test("the seed decides the bounce, and moves on for the next", () => {
    const after = returnBall(LANDING);
    expect(returnBall({ ...LANDING, seed: makeSeed(1) }).ball).not.toEqual(after.ball);
    expect(returnBall({ ...LANDING, seed: after.seed }).ball).not.toEqual(after.ball);
  });
});

test("hitBricks breaks a weak brick, cracks a strong one, spares the rest and scores each hit", () => {
  const hitAt = (x) => hitBricks(posn(x, 126), 5, { ...START, bricks: [WEAK, STRONG] });
  const cracked = { ...STRONG, health: 1 };
  expect(hitAt(130)).toMatchObject({ bricks: [STRONG], score: 5 });
  expect(hitAt(190)).toMatchObject({ bricks: [WEAK, cracked], score: 5 });
  expect(hitAt(160)).toMatchObject({ bricks: [cracked], score: 10 });
});

test("a faster ball scores more", () => {
  expect(pointsPerHit(flying(0, 0, 3, 4))).toBe(5);
  expect(pointsPerHit(flying(0, 0, 6, 5))).toBe(8);
});

test("a ball has fallen only once all of it is below the screen", () => {
  expect(hasFallen(waiting(1))).toBe(false);
  expect(hasFallen(flying(50, HEIGHT + BALL_RADIUS, 3, 4))).toBe(false);
  expect(hasFallen(FALLEN)).toBe(true);
});

test("a fallen ball costs a life, and a new one waits on the paddle", () => {
  expect(loseFallenBall(START)).toBe(START);
  expect(loseFallenBall({ ...START, ball: FALLEN })).toEqual({
    ...START,
    lives: LIVES - 1,
    ball: waiting(SERVE_TICKS),
  });
});

describe("leaveClearedLevel", () => {
  test("a level with bricks left goes on", () => {
    expect(leaveClearedLevel(START)).toBe(START);
  });

  test("a cleared level gives way to the next, keeping the score and the lives", () => {
    const next = leaveClearedLevel({ ...START, bricks: [], score: 400, lives: 2 });
    expect(next).toMatchObject({ level: 2, score: 400, lives: 2 });
    expect(next.ball).toEqual(waiting(SERVE_TICKS));
    expect(next.bricks).toHaveLength(34);
  });

  test("a game of one level has no next", () => {
    const cleared = { ...newGame({ ...USUAL, levels: 1 }), bricks: [] };
    expect(leaveClearedLevel(cleared)).toBe(cleared);
  });
});
