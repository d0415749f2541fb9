// Everything that is left to chance: the traffic and the flies.

import { imageWidth, posn, withRandom, wrap, type Posn, type Random, type Seed } from "big-bang-ts";
import { sequenceS } from "fp-ts/lib/Apply.js";
import { pipe } from "fp-ts/lib/function.js";
import * as S from "fp-ts/lib/State.js";
import { vehicle } from "./art.ts";
import {
  FLIES_PER_LEVEL,
  LIVES,
  SIDE_HOP,
  STARTING_TOAD,
  TRAFFIC_YS,
  WIDTH,
  type Car,
  type Model,
  type Paint,
  type World,
} from "./world.ts";

/**
 * A value that is left to chance: a function from a seed to the value and the next seed. fp-ts
 * calls that a State, and hands each step's seed on to the next, so that none is used twice.
 */
type Chance<T> = S.State<Seed, T>;

const PAINTS: readonly Paint[] = ["red", "orange", "yellow", "blue", "violet"];

/** How far past the edge a car's middle goes before it comes back: enough to hide the longest. */
const OFFSTAGE = imageWidth(vehicle("truck", "red")) / 2;
const LAP = WIDTH + 2 * OFFSTAGE;

const SLOWEST = 1.6; // on level 1
const FASTEST = 3;
const FASTER_PER_LEVEL = 0.6;
const FIRST_BUSY_LEVEL = 3;
const STRAGGLE = 60; // the most that a car strays from even spacing

/** Starts a game on level 1. */
export function newGame(seed: Seed): World {
  return startLevel({ level: 1, lives: LIVES, score: 0, seed });
}

/** Puts the toad at the foot of a new road, as hard as its level. */
export function startLevel(from: Pick<World, "level" | "lives" | "score" | "seed">): World {
  const layOut = sequenceS(S.Apply)({ cars: traffic(from.level), flies: flies() });
  const [road, seed] = layOut(from.seed);
  return { ...from, ...road, seed, phase: { kind: "crossing" }, toad: STARTING_TOAD };
}

/** Drives a car for one tick. One that has left the screen comes back on the other side. */
export function drive(car: Car): Car {
  return { ...car, center: posn(onLap(car.center.x + car.speed), car.center.y) };
}

/** Fills every traffic lane. Taking turns in a shuffled order makes sure that both ways are used. */
function traffic(level: number): Chance<readonly Car[]> {
  return pipe(
    chance((random) => random.shuffle(TRAFFIC_YS)),
    S.flatMap(S.traverseArrayWithIndex((turn, y) => lane(y, turn % 2 === 0 ? 1 : -1, level))),
    S.map((lanes) => lanes.flat()),
  );
}

/** Fills the lane at `y` with cars that keep their distance, so that there is always a way through. */
function lane(y: number, direction: 1 | -1, level: number): Chance<readonly Car[]> {
  return chance((random) => {
    const count = level < FIRST_BUSY_LEVEL ? 2 : random.int(2, 3);
    const models: readonly Model[] =
      count < 3 ? ["hatchback", "hatchback", "truck"] : ["hatchback"];
    const speed = direction * (random.real(SLOWEST, FASTEST) + (level - 1) * FASTER_PER_LEVEL);
    const first = random.real(0, LAP);
    return Array.from({ length: count }, (_, n) => ({
      center: posn(onLap(first + (n * LAP) / count + random.real(0, STRAGGLE)), y),
      speed,
      model: random.choice(models),
      paint: random.choice(PAINTS),
    }));
  });
}

/** Scatters flies over different lanes, each a whole number of hops from the start. */
function flies(): Chance<readonly Posn[]> {
  return chance((random) =>
    random
      .shuffle(TRAFFIC_YS)
      .slice(0, FLIES_PER_LEVEL)
      .map((y) => posn(STARTING_TOAD.center.x + random.int(-6, 6) * SIDE_HOP, y)),
  );
}

/** Leaves a value to chance, given the way to roll the dice for it. */
function chance<T>(roll: (random: Random) => T): Chance<T> {
  return (seed) => withRandom(seed, roll);
}

/** Brings an x that is past one end of a lane round to the other. */
function onLap(x: number): number {
  return wrap(x, -OFFSTAGE, WIDTH + OFFSTAGE);
}
