// An example says what tick does to one world. A property says what it does to every world.

import {
  circleHitsBox,
  clamp,
  cosDegrees,
  distance,
  makeSeed,
  posn,
  sinDegrees,
} from "big-bang-ts";
import { realArbitrary } from "big-bang-ts/testing";
import fc from "fast-check";
import { test } from "vitest";
import { speedOf } from "./ball.ts";
import { bricksOf, LEVELS } from "./levels.ts";
import { paddleBox, returnAngle } from "./paddle.ts";
import { USUAL } from "./settings.ts";
import { newGame } from "./start.ts";
import { tick } from "./tick.ts";
import {
  BALL_RADIUS,
  FLATTEST,
  HEIGHT,
  outcomeOf,
  PADDLE_TOP,
  PADDLE_WIDTH,
  ROUGHNESS,
  STEEPEST,
  TICKS_PER_SECOND,
  TOP_SPEED,
  WIDTH,
} from "./world.ts";

const ROUNDING = 1e-9;

// The data definitions again, this time as recipes for making up examples.

const sign = fc.constantFrom(1, -1);

const balls = fc
  .record({
    x: realArbitrary(BALL_RADIUS, WIDTH - BALL_RADIUS),
    y: realArbitrary(BALL_RADIUS, HEIGHT),
    speed: realArbitrary(LEVELS[0].serveSpeed, TOP_SPEED),
    angle: realArbitrary(STEEPEST, FLATTEST),
    across: sign,
    down: sign,
  })
  .map(({ x, y, speed, angle, across, down }) => ({
    kind: "flying",
    center: posn(x, y),
    velocity: posn(across * speed * sinDegrees(angle), down * speed * cosDegrees(angle)),
  }));

const paddles = fc.record({
  x: realArbitrary(PADDLE_WIDTH / 2, WIDTH - PADDLE_WIDTH / 2),
  keys: fc.subarray(["left", "right"]),
});

/** Walls of any size with holes knocked in them, which is where the awkward corners are. */
const walls = fc
  .record({
    level: fc.constantFrom(...LEVELS),
    rows: fc.integer({ min: 1, max: 16 }),
    columns: fc.integer({ min: 1, max: 24 }),
    holes: fc.array(fc.boolean(), { minLength: 7, maxLength: 7 }),
  })
  .map(({ level, rows, columns, holes }) =>
    bricksOf(level, { ...USUAL, rows, columns }).filter((_, index) => !holes[index % 7]),
  );

const overlaps = (ball, box) => circleHitsBox(ball.center, BALL_RADIUS, box);

const worlds = fc
  .record({
    ball: balls,
    paddle: paddles,
    bricks: walls,
    lives: fc.integer({ min: 1, max: 3 }),
    seed: fc.nat().map(makeSeed),
  })
  .map((parts) => ({
    ...newGame({ ...USUAL, levels: 1 }),
    ...parts,
    bricks: parts.bricks.filter((brick) => !overlaps(parts.ball, brick)),
  }))
  .filter(({ ball, paddle, bricks }) => {
    const risingFromBelow = ball.velocity.y < 0 && ball.center.y > PADDLE_TOP - BALL_RADIUS;
    return bricks.length > 0 && !risingFromBelow && !overlaps(ball, paddleBox(paddle));
  });

/** Checks a rule on each tick of the next second of any world, for as long as its ball flies. */
function onEveryTick(rule) {
  const holdsFor = (count, before) => {
    if (count === 0 || outcomeOf(before) !== "playing" || !isFlying(before)) return true;
    const after = tick(before);
    return rule(before, after) && holdsFor(count - 1, after);
  };
  fc.assert(fc.property(worlds, (world) => holdsFor(TICKS_PER_SECOND, world)));
}

/** The same, for a rule about a ball that is still flying after the tick. */
function onEveryFlight(rule) {
  onEveryTick((before, after) => !isFlying(after) || rule(before, after));
}

const isFlying = (world) => world.ball.kind === "flying";
const totalHealth = (world) => world.bricks.reduce((sum, brick) => sum + brick.health, 0);
const isNearPaddle = ({ ball }) => ball.center.y > PADDLE_TOP - BALL_RADIUS - TOP_SPEED;

test("the paddle never leaves the screen", () => {
  onEveryTick((_, { paddle }) => {
    const { left, width } = paddleBox(paddle);
    return left >= 0 && left + width <= WIDTH;
  });
});

test("the ball never leaves through a wall or the ceiling", () => {
  onEveryFlight((_, { ball: { center } }) => {
    return center.x >= BALL_RADIUS && center.x <= WIDTH - BALL_RADIUS && center.y >= BALL_RADIUS;
  });
});

test("the ball is never inside a brick or the paddle", () => {
  onEveryFlight((_, { ball, bricks, paddle }) => {
    return ![...bricks, paddleBox(paddle)].some((box) => overlaps(ball, box));
  });
});

test("the ball never tunnels: no point on its way is inside a brick", () => {
  onEveryFlight((before, after) => {
    const [from, to] = [before.ball.center, after.ball.center];
    const way = [0, 1, 2, 3].map((n) =>
      posn(from.x + ((to.x - from.x) * n) / 4, from.y + ((to.y - from.y) * n) / 4),
    );
    // Between two steps of a pixel, a ball can shave a corner by far less than can be seen.
    const isInside = (brick) => way.some((point) => circleHitsBox(point, BALL_RADIUS - 0.1, brick));
    return !before.bricks.some(isInside);
  });
});

test("the ball never sticks: it moves or turns on every tick", () => {
  onEveryFlight(({ ball: before }, { ball: after }) => {
    return distance(before.center, after.center) + distance(before.velocity, after.velocity) > 1;
  });
});

test("the ball never flies too flat or too steep, so it cannot bounce in place for ever", () => {
  onEveryFlight((_, { ball }) => {
    const sine = Math.abs(ball.velocity.x) / speedOf(ball);
    return sinDegrees(STEEPEST) - ROUNDING <= sine && sine <= sinDegrees(FLATTEST) + ROUNDING;
  });
});

// Few of the worlds above put the ball on the paddle's very middle, so this one aims for it.
test("wherever the ball lands on the paddle, it leaves neither too flat nor too steep", () => {
  const reach = PADDLE_WIDTH / 2 + BALL_RADIUS;
  const wobbles = realArbitrary(0, ROUGHNESS);
  fc.assert(
    fc.property(paddles, realArbitrary(-reach, reach), wobbles, (paddle, offset, wobble) => {
      const x = clamp(paddle.x + offset, BALL_RADIUS, WIDTH - BALL_RADIUS);
      const angle = Math.abs(returnAngle(x, paddle, wobble));
      return STEEPEST <= angle && angle <= FLATTEST;
    }),
  );
});

test("the ball never slows down, and never passes top speed", () => {
  onEveryFlight((before, after) => {
    const speed = speedOf(after.ball);
    return speedOf(before.ball) - ROUNDING <= speed && speed <= TOP_SPEED + ROUNDING;
  });
});

test("away from the paddle, a bounce changes nothing but the signs of the velocity", () => {
  onEveryFlight((before, after) => {
    const [was, is] = [before.ball.velocity, after.ball.velocity];
    const sameSizes = Math.abs(is.x) === Math.abs(was.x) && Math.abs(is.y) === Math.abs(was.y);
    return isNearPaddle(before) || sameSizes;
  });
});

test("however many bricks one move hits, the flips never cancel out", () => {
  onEveryFlight((before, after) => {
    const turned = distance(before.ball.velocity, after.ball.velocity) > 0;
    return totalHealth(after) === totalHealth(before) || turned;
  });
});

test("the score rises exactly when a brick is damaged, and bricks never heal", () => {
  onEveryTick((before, after) => {
    const hits = totalHealth(before) - totalHealth(after);
    return hits >= 0 && Math.sign(after.score - before.score) === Math.sign(hits);
  });
});

test("a brick that is left has from 1 health up to its strength", () => {
  onEveryTick((_, { bricks }) => bricks.every((b) => 1 <= b.health && b.health <= b.strength));
});

test("a life is lost exactly when the ball goes out at the bottom", () => {
  onEveryTick((before, after) => {
    const fell = before.ball.center.y + before.ball.velocity.y - BALL_RADIUS > HEIGHT;
    // A ball that meets a wall on its way out stops there, and falls one tick later.
    return isFlying(after)
      ? after.lives === before.lives
      : fell && after.lives === before.lives - 1;
  });
});

test("from anywhere, the ball comes down to the paddle or clears the wall", () => {
  const comesDown = (world, ticksLeft) => {
    if (!isFlying(world) || isNearPaddle(world) || world.bricks.length === 0) return true;
    const after = tick(world);
    const hit = after.score > world.score;
    return ticksLeft > 0 && comesDown(after, hit ? 8 * TICKS_PER_SECOND : ticksLeft - 1);
  };
  // Each hit earns the ball more time, but a wall has only so many hits in it.
  fc.assert(fc.property(worlds, (world) => comesDown(world, 8 * TICKS_PER_SECOND)));
});
