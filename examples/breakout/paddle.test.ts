import { checkWithin, posn } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import { speedOf } from "./ball.ts";
import { paddleBox, returnAngle, returnBall, serve, servingSpot, slide } from "./paddle.ts";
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

describe("returnBall", () => {
  test("a falling ball on the paddle goes back up from its top, a little faster", () => {
    const returned = returnBall(ball(310, PADDLE_TOP - 3, 3, 4), paddle(300));
    expect(returned.center).toEqual(posn(310, 477));
    expect(returned.velocity.y).toBeLessThan(0);
    checkWithin(speedOf(returned), 5 + SPEED_UP, 1e-9);
  });

  test("a ball at top speed gets no faster", () => {
    const returned = returnBall(ball(310, PADDLE_TOP, 0, TOP_SPEED), paddle(300));
    checkWithin(speedOf(returned), TOP_SPEED, 1e-9);
  });

  test("a ball that misses the paddle, or is already rising, is left alone", () => {
    const [missing, rising] = [ball(400, PADDLE_TOP, 3, 4), ball(300, PADDLE_TOP, 3, -4)];
    expect(returnBall(missing, paddle(300))).toBe(missing);
    expect(returnBall(rising, paddle(300))).toBe(rising);
  });
});

describe("returnAngle", () => {
  test("even the very middle does not send the ball straight up", () => {
    expect(returnAngle(300, paddle(300))).toBe(STEEPEST);
  });

  test("each half sends the ball its own way, and the ends send it flattest", () => {
    expect([252, 276, 324, 348].map((x) => returnAngle(x, paddle(300)))).toEqual([
      -52, -32, 32, 52,
    ]);
  });

  test("half a pixel changes the bounce by several degrees", () => {
    expect(returnAngle(348.5, paddle(300))).toBe(56);
  });
});
