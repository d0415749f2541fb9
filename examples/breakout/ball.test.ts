import { posn } from "big-bang-ts";
import * as O from "fp-ts/lib/Option.js";
import { describe, expect, test } from "vitest";
import { fly, rebound, sidesMet, speedOf, within } from "./ball.ts";
import { BALL_RADIUS, WIDTH } from "./world.ts";

const ball = (x, y, dx, dy) => ({ kind: "flying", center: posn(x, y), velocity: posn(dx, dy) });

const BRICK = { left: 100, top: 100, width: 60, height: 20 };
const NEIGHBOUR = { ...BRICK, left: 160 };

/** Lists those of these bricks that a flight's impact was with. */
const struck = ({ impact }, bricks) =>
  O.isSome(impact) ? within(BALL_RADIUS, impact.value, bricks) : [];

test("a ball's speed is the length of its velocity", () => {
  expect(speedOf(ball(0, 0, 3, -4))).toBe(5);
});

describe("fly", () => {
  test("a ball in the open moves by its velocity", () => {
    expect(fly(ball(300, 300, 3, -4), [BRICK])).toEqual({
      ball: ball(303, 296, 3, -4),
      impact: O.none,
    });
  });

  test.each([
    ["the left wall", ball(8, 300, -3, 4), posn(3, 4)],
    ["the right wall", ball(WIDTH - 8, 300, 3, 4), posn(-3, 4)],
    ["the ceiling", ball(300, 8, 3, -4), posn(3, 4)],
    ["a wall and the ceiling at once", ball(8, 8, -4, -4), posn(4, 4)],
  ])("a ball bounces off %s", (_, before, velocity) => {
    expect(fly(before, []).ball.velocity).toEqual(velocity);
  });

  test.each([
    ["below flips y", ball(130, 129, 3, -4), posn(3, 4)],
    ["above flips y", ball(130, 91, 3, 4), posn(3, -4)],
    ["the left flips x", ball(91, 110, 4, 3), posn(-4, 3)],
    ["the right flips x", ball(169, 110, -4, 3), posn(4, 3)],
    ["a corner flips both", ball(93, 127, 4, -4), posn(-4, 4)],
  ])("a brick hit from %s", (_, before, velocity) => {
    const flight = fly(before, [BRICK]);
    expect(flight.ball.velocity).toEqual(velocity);
    expect(struck(flight, [BRICK])).toEqual([BRICK]);
  });

  test("a ball that hits two bricks at their seam strikes both, and flips y once", () => {
    const flight = fly(ball(158, 129, 3, -4), [BRICK, NEIGHBOUR]);
    expect(flight.ball.velocity).toEqual(posn(3, 4));
    expect(struck(flight, [BRICK, NEIGHBOUR])).toEqual([BRICK, NEIGHBOUR]);
  });

  test("a ball stops within a pixel of what it hits", () => {
    const gap = fly(ball(130, 131, 3, -7), [BRICK]).ball.center.y - BALL_RADIUS - 120;
    expect(gap).toBeGreaterThanOrEqual(0);
    expect(gap).toBeLessThan(1);
  });

  test("a ball fast enough to jump right over a brick still hits it", () => {
    expect(struck(fly(ball(130, 150, 10, -90), [BRICK]), [BRICK])).toEqual([BRICK]);
  });

  test("a ball that passes close to a brick flies on", () => {
    expect(fly(ball(130, 130, 4, 0), [BRICK])).toEqual({
      ball: ball(134, 130, 4, 0),
      impact: O.none,
    });
  });
});

test("within keeps only the boxes in reach", () => {
  expect(within(10, posn(130, 129), [BRICK, NEIGHBOUR])).toEqual([BRICK]);
  expect(within(10, posn(130, 130), [BRICK, NEIGHBOUR])).toEqual([]);
});

describe("sidesMet", () => {
  test("a lone corner is two sides", () => {
    expect(sidesMet(posn(163, 124), [BRICK])).toEqual(["right", "bottom"]);
  });

  test("the same corner is no corner when another brick continues the row", () => {
    expect(sidesMet(posn(163, 124), [BRICK, NEIGHBOUR])).toEqual(["bottom"]);
  });
});

describe("rebound", () => {
  test("meeting the same side twice flips once", () => {
    expect(rebound(posn(3, -4), ["bottom", "bottom"])).toEqual(posn(3, 4));
  });

  test("a side that the ball is already leaving does not turn it back in", () => {
    expect(rebound(posn(3, -4), ["right", "bottom"])).toEqual(posn(3, 4));
  });
});
