// `dispatch` and `step` for any program: a player's input is a step of the game as they see it.
import type { Audio } from "../../sound/sound.ts";
import { dispatch } from "../dispatch.ts";
import type { WorldEvent } from "../event.ts";
import { ProgramError, type Occasion } from "../guards/blame.ts";
import { effectOf } from "../sounds.ts";
import { expectSealed, isStopped, nextWorld, step } from "../step.ts";
import { isPlayerEvent, playerKindOf, type Player, type SharedEvent } from "./event.ts";
import { expectAnyProgram, expectEventFor } from "./expect.ts";
import { seenBy, type AnyProgram, type SharedProgram } from "./program.ts";

/** Calls an event's handler once, with no checks. An event that has no handler changes nothing. */
export function dispatchAny<W>(program: AnyProgram<W>, world: W, event: SharedEvent): W {
  const { onJoin, onLeave } = program as SharedProgram<W>;
  switch (event.kind) {
    case "join":
      return onJoin ? onJoin(world, event.player) : world;
    case "leave":
      return onLeave ? onLeave(world, event.player) : world;
    case "by":
      return dispatch(seenBy(program, event.player), world, event.event);
    default:
      return dispatch(seenBy(program), world, event);
  }
}

/** The world after one event, with all of `step`'s guards. */
export function stepAny<W>(program: AnyProgram<W>, world: W, event: SharedEvent): W {
  expectAnyProgram("step", program);
  expectEventFor("step", program, event);
  const common = seenBy(program);
  if (!isPlayerEvent(event)) return step(common, world, event);
  expectSealed(world, "The world given to step");
  const handler = playerKindOf(event).handler(event);
  if (Reflect.get(program, handler) === undefined || isStopped(common, world)) return world;
  const handle = (before: W): W => dispatchAny(program, before, event);
  const after = nextWorld(common, world, handler, occasionOf(event), handle);
  isStopped(common, after, occasionOf(event)); // so that a failing stopWhen is blamed on this event
  return after;
}

/** An event of any kind, as the moment that an error names. */
export function occasionOf(event: SharedEvent): Occasion {
  return isPlayerEvent(event) ? () => playerKindOf(event).inWords(event) : event;
}

/** Asks for something that a player sees or hears. In a game for several, a mistake says whose it was. */
export function askedFor<T>(player: Player | undefined, ask: () => T): T {
  try {
    return ask();
  } catch (thrown) {
    if (player === undefined || !(thrown instanceof ProgramError)) throw thrown;
    const { message, mistake, handler } = thrown;
    const options = "cause" in thrown ? { cause: thrown.cause } : {};
    throw new ProgramError(saidOf(player, message), mistake, handler, options);
  }
}

/** A mistake's words, with the player whose view it is in, if the game has several. */
export function saidOf(player: Player | undefined, words: string): string {
  return player === undefined ? words : `For player ${player}, ${words}`;
}

/** What a player hears of one step, if the program has `toSound`. */
export function effectFor<W>(
  program: AnyProgram<W>,
  player: Player,
  before: W,
  event: SharedEvent,
  after: W,
): Audio | undefined {
  return effectOf(seenBy(program, player), before, event as WorldEvent, after, occasionOf(event));
}
