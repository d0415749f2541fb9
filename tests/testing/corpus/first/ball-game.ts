// A Breakout of 40 bricks as a first-year student writes it: flat records, and a paddle that moves on each press.
import {
  circle,
  clamp,
  emptyScene,
  placeImage,
  rectangle,
  type Image,
  type KeyEvent,
} from "big-bang-ts";
import { DRAWS, MUTATES, NAN, REPEATS, THROWS, type Subject } from "../format.ts";

interface Brick {
  readonly x: number;
  readonly y: number;
}

interface World {
  readonly ball: {
    readonly x: number;
    readonly y: number;
    readonly dx: number;
    readonly dy: number;
  };
  readonly paddle: number;
  readonly bricks: readonly Brick[];
  readonly lives: number;
  readonly score: number;
}

export const FAULTS = {
  "the paddle slides off the right side": "the paddle stays on screen",
  "losing a life resets the score": "the score never falls",
  "a crash on the last brick": THROWS,
  "a NaN with three bricks left": NAN,
  "the last bricks are sorted in place": MUTATES,
  "Math.random steers the fast ball": REPEATS,
  "toDraw throws at a high score": DRAWS,
  "the fast ball never comes down from the ceiling": "the ball comes down",
} as const;

type Fault = keyof typeof FAULTS;

const SIZE = 400;
const [PADDLE_Y, REACH] = [380, 40];
const SERVE = { x: 200, y: 200, dx: 3, dy: 5 };
const BRICKS = Array.from({ length: 40 }, (_, n) => ({
  x: 20 + 40 * (n % 10),
  y: 50 + 20 * Math.floor(n / 10),
}));
const FAST_FROM = 300;

export function make(fault?: Fault): Subject<World> {
  function bounce({ ball, paddle, score }: World): World["ball"] {
    const [x, y] = [ball.x + ball.dx, ball.y + ball.dy];
    const isFast = score >= FAST_FROM;
    if (ball.dy > 0 && Math.abs(y - PADDLE_Y) <= 8 && Math.abs(x - paddle) <= REACH) {
      const spin = isFast && fault === "Math.random steers the fast ball" ? Math.random() : 0.3;
      return { x, y, dx: (x - paddle) / 8 + spin, dy: isFast ? -7 : -5 };
    }
    const sticks = isFast && fault === "the fast ball never comes down from the ceiling";
    const dx = x < 0 ? Math.abs(ball.dx) : x > SIZE ? -Math.abs(ball.dx) : ball.dx;
    return { x, y, dx, dy: y >= 0 ? ball.dy : sticks ? 0 : Math.abs(ball.dy) };
  }

  function smash(world: World, hit: Brick): World {
    if (fault === "the last bricks are sorted in place" && world.bricks.length < 6) {
      (world.bricks as Brick[]).sort((one, other) => other.x - one.x);
    }
    const bricks = world.bricks.filter((brick) => brick !== hit);
    if (fault === "a crash on the last brick")
      bricks.reduce((low, brick) => (brick.y > low.y ? brick : low));
    const spare = bricks.length - 3;
    const points = fault === "a NaN with three bricks left" ? (10 * spare) / spare : 10;
    return {
      ...world,
      bricks,
      score: world.score + points,
      ball: { ...world.ball, dy: -world.ball.dy },
    };
  }

  function onTick(world: World): World {
    const ball = bounce(world);
    if (ball.y > SIZE) {
      const score = fault === "losing a life resets the score" ? 0 : world.score;
      return { ...world, ball: SERVE, lives: world.lives - 1, score };
    }
    const hit = world.bricks.find(
      ({ x, y }) => Math.abs(x - ball.x) < 24 && Math.abs(y - ball.y) < 14,
    );
    return hit === undefined ? { ...world, ball } : smash({ ...world, ball }, hit);
  }

  function onKey(world: World, key: KeyEvent): World {
    const move = key === "left" ? -20 : key === "right" ? 20 : 0;
    const last = fault === "the paddle slides off the right side" ? SIZE : SIZE - REACH;
    return { ...world, paddle: clamp(world.paddle + move, REACH, last) };
  }

  function toDraw({ ball, bricks, score }: World): Image {
    const gauge = rectangle(
      (fault === "toDraw throws at a high score" ? 350 : 400) - score,
      4,
      "solid",
      "gold",
    );
    const wall = bricks.reduce(
      (scene, { x, y }) => placeImage(rectangle(38, 18, "solid", "red"), x, y, scene),
      placeImage(gauge, 200, 2, emptyScene(SIZE, SIZE)),
    );
    return placeImage(circle(4, "solid", "black"), ball.x, ball.y, wall);
  }

  const initial = { ball: SERVE, paddle: 200, bricks: BRICKS, lives: 3, score: 0 };
  const stopWhen = ({ lives, bricks }: World): boolean => lives === 0 || bricks.length === 0;
  return {
    program: { initial, onTick, onKey, toDraw, stopWhen },
    properties: {
      always: {
        "the paddle stays on screen": ({ paddle }) => paddle >= REACH && paddle <= SIZE - REACH,
      },
      everyStep: { "the score never falls": (before, _, after) => after.score >= before.score },
      eventually: {
        "the ball comes down": {
          whenever: ({ ball }) => ball.y < 200,
          reaches: ({ ball }) => ball.y >= 200,
          withinTicks: 1200,
        },
      },
    },
  };
}
