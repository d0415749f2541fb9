import { withRandom, type Posn, type Random, type Seed } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { anyBall, anyBricks, anyPaddleX, anySeed, type Ball } from "./breakout-data.ts";

interface World {
  readonly ball: Ball;
  readonly paddle: number;
  readonly bricks: readonly Posn[];
  readonly seed: Seed;
}

interface Cup {
  readonly total: number;
  readonly seed: Seed;
}

const OLD_SEED = "Check that the new seed differs from the old one.";

const anyWorld = fc
  .tuple(anyBall, anyPaddleX, anyBricks, anySeed)
  .map(([ball, paddle, bricks, seed]): World => ({ ball, paddle, bricks, seed }));

/** The cup after this roll. */
function rolled(cup: Cup, roll: (random: Random) => number): Cup {
  const [total, seed] = withRandom(cup.seed, roll);
  return { total, seed };
}

const jump: Exercise<[World], World> = {
  name: "jump",
  solution: (world) => {
    const [paddle, seed] = withRandom(world.seed, (random) => random.int(40, 360));
    return { ...world, paddle, seed };
  },
  inputs: fc.tuple(anyWorld),
  faults: {
    [OLD_SEED]: (world) => ({ ...jump.solution(world), seed: world.seed }),
    "Check that the paddle has moved.": (world) => ({ ...world, seed: jump.solution(world).seed }),
    "Start with the paddle far to the right, and check that it lands on the court.": (world) => {
      const jumped = jump.solution(world);
      return { ...jumped, paddle: world.paddle + jumped.paddle };
    },
  },
};

const thinWall: Exercise<[World, number], World> = {
  name: "thinWall",
  solution: (world, count) => {
    const [shuffled, seed] = withRandom(world.seed, (random) => random.shuffle(world.bricks));
    return { ...world, bricks: shuffled.slice(0, count), seed };
  },
  inputs: fc.tuple(anyWorld, fc.nat(6)),
  faults: {
    "Check how many bricks are left, when some must go.": (world) =>
      thinWall.solution(world, world.bricks.length),
    "Check that the bricks that are left are not just the first ones of the wall.": (
      world,
      count,
    ) => ({ ...thinWall.solution(world, count), bricks: world.bricks.slice(0, count) }),
    [OLD_SEED]: (world, count) => ({ ...thinWall.solution(world, count), seed: world.seed }),
  },
};

const shake: Exercise<[Cup], Cup> = {
  name: "shake",
  solution: (cup) => rolled(cup, (random) => random.int(1, 6) + random.int(1, 6)),
  inputs: fc
    .tuple(fc.integer({ min: 2, max: 12 }), anySeed)
    .map(([total, seed]) => [{ total, seed }]),
  faults: {
    [OLD_SEED]: (cup) => ({ ...shake.solution(cup), seed: cup.seed }),
    "Start from a total of 12, and check that the new one is possible with two dice.": (cup) =>
      rolled(cup, (random) => cup.total + random.int(1, 6) + random.int(1, 6)),
    "Compare the total with two rolls that you make in the example, with withRandom. Try a few seeds.":
      (cup) => rolled(cup, (random) => 2 * random.int(1, 6)),
  },
};

export default [jump, thinWall, shake];
