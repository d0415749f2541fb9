import { checkWithin, posn } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import { speedOf } from "./ball.ts";
import { bounce, meets, paddleBox, returnAngle, serve, servingSpot, slide } from "./paddle.ts";
import { PADDLE_SPEED, PADDLE_TOP, SPEED_UP, STEEPEST, TOP_SPEED, WIDTH } from "./world.ts";

const paddle = (x, ...keys) => ({ x, keys });
const ball = (x, y, dx, dy) => ({ kind: "flying", center: posn(x, y), velocity: posn(dx, dy) });

describe("slide", () => {
  test("a held arrow moves the paddle its way", () => {
    expect(slide(paddle(300, "left")).x).toBe(300 - PADDLE_SPEED);
    expect(slide(paddle(300, "right")).x).toBe(300 + PADDLE_SPEED);
  });

  test("with neither arrow held, or both, it stays", () => {
    expect(slide(paddle(300)).x).toBe(300);
    expect(slide(paddle(300, "left", "right")).x).toBe(300);
  });

  test("it stops with its end against the wall", () => {
    expect(slide(paddle(50, "left")).x).toBe(48);
    expect(slide(paddle(WIDTH - 50, "right")).x).toBe(WIDTH - 48);
  });
});

test("the paddle's box is centred on its x", () => {
  expect(paddleBox(paddle(300))).toEqual({ left: 252, top: 484, width: 96, height: 12 });
});

describe("serve", () => {
  test("the ball starts from the middle of the paddle's top, going up at the given speed", () => {
    const served = serve(paddle(300), 5);
    expect(servingSpot(paddle(300))).toEqual(posn(300, 477));
    expect(served.center).toEqual(posn(300, 477));
    expect(served.velocity.y).toBeLessThan(0);
    checkWithin(speedOf(served), 5, 1e-9);
  });

  test("it heads away from the nearer wall", () => {
    expect(serve(paddle(100), 5).velocity.x).toBeGreaterThan(0);
    expect(serve(paddle(500), 5).velocity.x).toBeLessThan(0);
  });
});

test("a ball meets the paddle unless it misses it, or is already rising", () => {
  expect(meets(ball(310, PADDLE_TOP - 3, 3, 4), paddle(300))).toBe(true);
  expect(meets(ball(400, PADDLE_TOP, 3, 4), paddle(300))).toBe(false);
  expect(meets(ball(300, PADDLE_TOP, 3, -4), paddle(300))).toBe(false);
});

describe("bounce", () => {
  test("a ball goes back up from the paddle's top, a little faster", () => {
    const returned = bounce(ball(310, PADDLE_TOP - 3, 3, 4), paddle(300), 0);
    expect(returned.center).toEqual(posn(310, 477));
    expect(returned.velocity.y).toBeLessThan(0);
    checkWithin(speedOf(returned), 5 + SPEED_UP, 1e-9);
  });

  test("a ball at top speed gets no faster", () => {
    const returned = bounce(ball(310, PADDLE_TOP, 0, TOP_SPEED), paddle(300), 0);
    checkWithin(speedOf(returned), TOP_SPEED, 1e-9);
  });
});

describe("returnAngle", () => {
  test("even the very middle does not send the ball straight up", () => {
    expect(returnAngle(300, paddle(300), 0)).toBe(STEEPEST);
  });

  test("each half sends the ball its own way, and the ends send it flattest", () => {
    expect([252, 276, 324, 348].map((x) => returnAngle(x, paddle(300), 0))).toEqual([
      -52, -32, 32, 52,
    ]);
  });

  test("a wobble flattens the bounce on either side", () => {
    expect([252, 348].map((x) => returnAngle(x, paddle(300), 4))).toEqual([-56, 56]);
  });
});
