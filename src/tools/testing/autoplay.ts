import {
  expectFunction,
  expectList,
  expectNumber,
  expectOptions,
  expectWhole,
  wrongArgument,
} from "../../messages/arguments.ts";
import type { Image } from "../../render/image.ts";
import { expectEvent, singleSteps, TICK, type WorldEvent } from "../../world/event.ts";
import { by, join, type Player, type SharedEvent } from "../../world/players/event.ts";
import { expectAnyProgram } from "../../world/players/expect.ts";
import {
  isShared,
  seenBy,
  type AnyProgram,
  type SharedProgram,
} from "../../world/players/program.ts";
import type { Seats } from "../../world/players/roster.ts";
import { createAnyRecorder } from "../../world/players/recorder.ts";
import type { Program } from "../../world/program.ts";
import { sceneOf } from "../../world/scene.ts";
import { isStopped } from "../../world/step.ts";
import type { AnyTrace, Trace } from "../../world/trace/trace.ts";

interface AutoplayOptions {
  readonly seed?: number;
  readonly maxTicks: number;
}

interface SharedAutoplayOptions extends AutoplayOptions {
  /** How many join at the start: the program's `min`, by default. */
  readonly players?: number;
}

/**
 * Lets a function play: before each tick it sees the scene and the world, and answers with events.
 * With several players, it answers for each. Play ends when the program stops, or after `maxTicks` ticks.
 *
 * @example
 * ```ts
 * const kite = {
 *   initial: 50,
 *   onTick: (height: number) => height - 1,
 *   onKey: (height: number) => height + 10,
 *   toDraw: () => emptyScene(9, 9),
 * };
 * const trace = autoplay(kite, (_, height) => (height < 45 ? [press("up")] : []), { maxTicks: 10 });
 * checkExpect(trace.events, [ticks(6), press("up"), ticks(4)]);
 * ```
 */
export function autoplay<W>(
  program: SharedProgram<W>,
  choose: (scene: Image, world: W, player: Player) => readonly WorldEvent[],
  options: SharedAutoplayOptions,
): AnyTrace<W>;
export function autoplay<W>(
  program: Program<W>,
  choose: (scene: Image, world: W) => readonly WorldEvent[],
  options: AutoplayOptions,
): Trace<W>;
export function autoplay<W>(
  program: AnyProgram<W>,
  choose: (scene: Image, world: W, ...player: Player[]) => readonly WorldEvent[],
  options: SharedAutoplayOptions,
): AnyTrace<W> {
  expectAnyProgram("autoplay", program);
  expectFunction("autoplay", "the player", choose);
  expectOptions("autoplay", options, [
    "seed",
    "maxTicks",
    ...(isShared(program) ? ["players"] : []),
  ]);
  const { seed = 0, maxTicks } = options;
  expectNumber("autoplay", "the seed", seed);
  expectWhole("autoplay", "maxTicks", maxTicks, 0);
  const players = isShared(program) ? playersFor(program.players, options.players) : [];
  const recorder = createAnyRecorder(program, { seed });
  let ticks = 0;
  const isOn = (): boolean => ticks < maxTicks && !isStopped(seenBy(program), recorder.world());

  function take(events: readonly SharedEvent[]): void {
    for (const event of singleSteps(events)) {
      if (!isOn()) break;
      recorder.step(event);
      if (event.kind === "tick") ticks++;
    }
  }

  function answerFor(...player: Player[]): readonly WorldEvent[] {
    const world = recorder.world();
    const answer = choose(sceneOf(seenBy(program, ...player), world), world, ...player);
    expectList("autoplay", "the player's answer ([] to do nothing)", answer);
    return answer.map((one) => expectEvent("autoplay", one));
  }

  take(players.map(join));
  while (isOn()) {
    // Everyone answers the same world, as people who look at the same frame do.
    const inputs = players.flatMap((player) => answerFor(player).map((one) => by(player, one)));
    take([...(isShared(program) ? inputs : answerFor()), TICK]);
  }
  return recorder.trace();
}

function playersFor({ min, max }: Seats, count = min): readonly Player[] {
  if (!Number.isInteger(count) || count < min || count > max) {
    throw wrongArgument("autoplay", `a whole number from ${min} to ${max}`, "players", count);
  }
  return Array.from({ length: count }, (_, index) => index + 1);
}
