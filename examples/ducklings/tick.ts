import { addPosn, distance, withRandom } from "big-bang-ts";
import type { Player } from "big-bang-ts/together";
import { pipe } from "fp-ts/lib/function.js";
import { dropLeftWhile, takeLeftWhile } from "fp-ts/lib/ReadonlyArray.js";
import { deliver, steer, stride, swim } from "./duck.ts";
import { duckOf } from "./players.ts";
import {
  DUCK_RADIUS,
  DUCKLINGS,
  HEIGHT,
  NEST,
  NEST_RADIUS,
  REACH,
  REST_TICKS,
  WINNING_SCORE,
  type Duckling,
  type World,
} from "./world.ts";

/** Advances the game by one tick. */
export function tick(world: World): World {
  const { round } = world;
  switch (round.kind) {
    case "playing":
      return pipe(world, moveDucks, gatherAll, hatch, judge);
    case "won":
      if (round.ticksLeft === 1) return nextRound(world);
      return { ...world, round: { ...round, ticksLeft: round.ticksLeft - 1 } };
  }
}

/** Lets each duck turn, swim, and leave its followers at the nest. */
function moveDucks(world: World): World {
  return { ...world, ducks: world.ducks.map((duck) => pipe(duck, steer, swim, deliver)) };
}

/** Lets the ducks gather one after another, so that two cannot both get the same duckling. */
function gatherAll(world: World): World {
  return world.ducks.map((duck) => duck.player).reduce(gather, world);
}

/** Gives a player's duck the strays that it touches, and any other's line from where it touches that. */
export function gather(world: World, player: Player): World {
  const own = duckOf(world, player);
  if (own === undefined) return world;
  const isFar = (duckling: Duckling): boolean => distance(duckling, own.center) >= REACH;
  const found = world.strays.filter((stray) => !isFar(stray));
  const lured = world.ducks
    .filter((duck) => duck.player !== player)
    .flatMap((duck) => dropLeftWhile(isFar)(duck.followers));
  const ducks = world.ducks.map((duck) =>
    duck.player === player
      ? { ...duck, followers: [...duck.followers, ...found, ...lured] }
      : { ...duck, followers: takeLeftWhile(isFar)(duck.followers) },
  );
  return { ...world, ducks, strays: world.strays.filter(isFar) };
}

/** Adds a stray somewhere away from the nest, if the pond is short of ducklings. */
export function hatch(world: World): World {
  if (ducklingsIn(world).length >= DUCKLINGS) return world;
  const [move, seed] = withRandom(world.seed, (random) =>
    stride(random.real(0, 360), random.real(3 * NEST_RADIUS, HEIGHT / 2 - DUCK_RADIUS)),
  );
  return { ...world, strays: [...world.strays, addPosn(NEST, move)], seed };
}

/** Lists all the ducklings on the pond. */
export function ducklingsIn(world: World): readonly Duckling[] {
  return [...world.strays, ...world.ducks.flatMap((duck) => duck.followers)];
}

/** Ends the round if any duck has scored enough. Those that do so on one tick all win. */
function judge(world: World): World {
  const winners = world.ducks
    .filter((duck) => duck.score >= WINNING_SCORE)
    .map((duck) => duck.player);
  if (winners.length === 0) return world;
  return { ...world, round: { kind: "won", winners, ticksLeft: REST_TICKS } };
}

/** Starts a round with the same ducks, and nothing gathered or scored. */
function nextRound(world: World): World {
  const ducks = world.ducks.map((duck) => ({ ...duck, followers: [], score: 0 }));
  return { ...world, ducks, round: { kind: "playing" } };
}
