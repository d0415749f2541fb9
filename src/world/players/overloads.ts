// The engine's functions as a student imports them: each takes a program for one player or for
// several. `bigBang` does not come this way, so a game for one player is bundled without the rest.
import { expectList } from "../../messages/arguments.ts";
import type { Image } from "../../render/index.ts";
import type { WorldEvent } from "../event.ts";
import type { Program } from "../program.ts";
import { sceneOf as sceneForOne } from "../scene.ts";
import { simulate as simulateForOne, type Start } from "../simulate.ts";
import { initialWorld as initialWorldForOne } from "../step.ts";
import { expectPlayer, type Player, type SharedEvent } from "./event.ts";
import { expectAnyProgram, expectEventFor } from "./expect.ts";
import { isShared, seenBy, type AnyProgram, type SharedProgram } from "./program.ts";
import { stepAny } from "./step.ts";

/**
 * The world in which a game starts: `initial`, after `onStart` has seen the seed.
 *
 * @example
 * ```ts
 * const onStart = (_: number, seed: Seed) => withRandom(seed, (random) => random.int(1, 6))[0];
 * const die = { initial: 1, onStart, toDraw: (n: number) => text(String(n), 40, "black") };
 * checkExpect(initialWorld(die, 7), initialWorld(die, 7));
 * ```
 */
export function initialWorld<W>(program: SharedProgram<W>, seed?: number): W;
// eslint-disable-next-line @typescript-eslint/unified-signatures -- a union would leave a handler's parameters untyped
export function initialWorld<W>(program: Program<W>, seed?: number): W;
export function initialWorld<W>(program: AnyProgram<W>, seed = 0): W {
  expectAnyProgram("initialWorld", program);
  return initialWorldForOne(seenBy(program), seed);
}

/**
 * The world after one event. It is frozen, and a world that has stopped stays as it is.
 *
 * @example
 * ```ts
 * const fall = { initial: 0, onTick: (y: number) => y + 2, toDraw: () => emptyScene(9, 9) };
 * checkExpect(step(fall, 10, ticks(1)), 12);
 * ```
 */
export function step<W>(program: SharedProgram<W>, world: W, event: SharedEvent): W;
export function step<W>(program: Program<W>, world: W, event: WorldEvent): W;
export function step<W>(program: AnyProgram<W>, world: W, event: SharedEvent): W {
  return stepAny(program, world, event);
}

/**
 * Plays a list of events with no screen, and gives the last world.
 *
 * @example
 * ```ts
 * const fall = { initial: 0, onTick: (y: number) => y + 2, toDraw: () => emptyScene(9, 9) };
 * checkExpect(simulate(fall, [ticks(5)]), 10);
 * checkExpect(simulate(fall, [ticks(5)], { from: 100 }), 110);
 * ```
 */
export function simulate<W>(
  program: SharedProgram<W>,
  events: readonly SharedEvent[],
  start?: Start<W>,
): W;
export function simulate<W>(
  program: Program<W>,
  events: readonly WorldEvent[],
  start?: Start<W>,
): W;
export function simulate<W>(
  program: AnyProgram<W>,
  events: readonly SharedEvent[],
  start: Start<W> = {},
): W {
  expectAnyProgram("simulate", program);
  expectList("simulate", "the events", events);
  for (const event of events) expectEventFor("simulate", program, event);
  if (!isShared(program)) return simulateForOne(program, events as readonly WorldEvent[], start);
  const first = simulateForOne(seenBy(program), [], start);
  return events.reduce((world, event) => stepAny(program, world, event), first);
}

/**
 * What a player would see of a world: its `toDraw`, or its `lastScene` once the game has stopped.
 *
 * @example
 * ```ts
 * const countdown = {
 *   initial: 3,
 *   toDraw: (n: number) => text(String(n), 40, "black"),
 *   stopWhen: (n: number) => n === 0,
 *   lastScene: () => text("Liftoff!", 40, "red"),
 * };
 * checkExpect(textsOf(sceneOf(countdown, 0)), ["Liftoff!"]);
 * ```
 */
export function sceneOf<W>(program: SharedProgram<W>, world: W, player: Player): Image;
export function sceneOf<W>(program: Program<W>, world: W): Image;
export function sceneOf<W>(program: AnyProgram<W>, world: W, player?: Player): Image {
  expectAnyProgram("sceneOf", program);
  if (isShared(program)) expectPlayer("sceneOf", player);
  return sceneForOne(seenBy(program, player), world);
}
