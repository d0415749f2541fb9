import { makeSeed, posn } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import { paddleBox, UP, UP_LEFT, UP_RIGHT } from "./paddle.ts";
import { newGame } from "./start.ts";
import { tick } from "./tick.ts";
import { BALL_SPEED, CEILING, PADDLE_SPEED, SIZE, WIDE_TICKS } from "./world.ts";

const ball = (x, y, dx, dy) => ({ center: posn(x, y), velocity: posn(dx, dy), burning: false });
const brick = (prize) => ({ left: 100, top: 300, width: 25, height: 25, points: 4, prize });

const START = newGame(makeSeed(1), []);
const FAR_BRICK = { ...brick("nothing"), left: 600 };
const UNDER_BRICK = ball(112, 340, 0, -8);
const ON_THE_BOTTOM = ball(50, 785, 0, 8);

/** The world one tick after these balls are put among two boxes, the nearer holding this prize. */
const after = (balls, prize = "nothing") =>
  tick({ ...START, bricks: [brick(prize), FAR_BRICK], balls });

describe("the paddle", () => {
  const slid = (x, keys) => tick({ ...START, paddle: { x, keys, wideTicks: 0 } }).paddle.x;

  test("a slides it left and d right, as far as the wall", () => {
    expect(slid(400, ["a"])).toBe(400 - PADDLE_SPEED);
    expect(slid(400, ["d"])).toBe(400 + PADDLE_SPEED);
    expect(slid(80, ["a"])).toBe(75);
  });

  test.each([
    [330, "up and left", UP_LEFT],
    [374, "up and left", UP_LEFT],
    [376, "straight up", UP],
    [424, "straight up", UP],
    [426, "up and right", UP_RIGHT],
  ])("a ball that lands at x = %i goes %s", (x, _, velocity) => {
    expect(after([ball(x, 725, 0, BALL_SPEED)]).balls[0].velocity).toEqual(velocity);
  });
});

test("where the paddle stands shifts the path of a slanting ball", () => {
  const leavesFrom = (x) =>
    tick({ ...START, paddle: { ...START.paddle, x }, balls: [ball(80, 725, 0, 8)] }).balls[0].center
      .x;
  expect([120, 150].map(leavesFrom)).toEqual([84, 87]);
});

describe("the ball", () => {
  test.each([
    ["the left wall", ball(12, 500, -5, 6), posn(5, 6)],
    ["the right wall", ball(SIZE - 12, 500, 5, 6), posn(-5, 6)],
    ["the ceiling", ball(400, CEILING + 12, 5, -6), posn(5, 6)],
    ["the bottom of a box", UNDER_BRICK, posn(0, 8)],
    ["the side of a box", ball(88, 306, 5, 6), posn(-5, 6)],
    ["the corner of a box", ball(90, 336, 5, -6), posn(-5, 6)],
  ])("bounces off %s", (_, before, velocity) => {
    expect(after([before]).balls[0].velocity).toEqual(velocity);
  });

  test("knocks out the box that it hits, for that box's points", () => {
    expect(after([UNDER_BRICK])).toMatchObject({ bricks: [FAR_BRICK], score: 4 });
  });

  test("is round, so it misses a corner that a square would hit", () => {
    expect(after([ball(92, 341, 0, -8)]).bricks).toHaveLength(2);
  });

  test("scores a box once even if another ball hits it too", () => {
    expect(after([UNDER_BRICK, ball(112, 285, 0, 8)]).score).toBe(4);
  });
});

describe("power-ups", () => {
  test("the wide paddle lasts for a while, then wears off", () => {
    const wide = after([UNDER_BRICK], "wide-paddle");
    expect([paddleBox(wide.paddle).width, wide.paddle.wideTicks]).toEqual([240, WIDE_TICKS]);
    const worn = tick({ ...wide, paddle: { ...wide.paddle, wideTicks: 1 } });
    expect(paddleBox(worn.paddle).width).toBe(150);
  });

  test("an extra ball starts from the paddle", () => {
    expect(after([UNDER_BRICK], "extra-ball").balls[1]).toEqual(START.balls[0]);
  });

  test("a fireball box sets alight only the ball that hit it", () => {
    const { balls } = after([UNDER_BRICK, ball(400, 500, 0, 8)], "fireball");
    expect(balls.map((each) => each.burning)).toEqual([true, false]);
  });

  test("a burning ball knocks out a box without bouncing", () => {
    const burnt = after([{ ...UNDER_BRICK, burning: true }]);
    expect(burnt).toMatchObject({ bricks: [FAR_BRICK], balls: [{ velocity: posn(0, -8) }] });
  });

  test("the paddle puts the fire out", () => {
    expect(after([{ ...ball(400, 725, 0, 8), burning: true }]).balls[0].burning).toBe(false);
  });
});

describe("the end", () => {
  test("the ball touching the bottom loses, unless another is still in play", () => {
    expect(after([ON_THE_BOTTOM]).phase).toBe("lost");
    expect(after([ON_THE_BOTTOM, ball(400, 500, 0, 8)]).phase).toBe("playing");
  });

  test("the last box wins", () => {
    expect(tick({ ...START, bricks: [brick("nothing")], balls: [UNDER_BRICK] }).phase).toBe("won");
  });

  test.each(["paused", "won", "lost"])("nothing moves in a game that is %s", (phase) => {
    expect(tick({ ...START, phase })).toEqual({ ...START, phase });
  });
});
