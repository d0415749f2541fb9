// How the stage starts a game of either kind, in which some events have already happened.
import { bigBang, simulate, type Program, type Running, type WorldEvent } from "big-bang-ts";
import type { SharedEvent, SharedProgram, SharedRunning } from "big-bang-ts/together";
import { releasesAfter } from "../../src/tools/debugger/model/event-index.ts";
import { restartEvents } from "../../src/world/restart.ts";
import type { AnyTrace, Trace } from "../../src/world/trace/trace.ts";
import { screen } from "./parts.ts";

/** A program, and the ways to play it. `G` is the type of its games. */
export interface Playable<W, G extends SharedRunning<W> = SharedRunning<W>> {
  readonly program: Program<W> | SharedProgram<W>;
  start(past: Partial<AnyTrace<W>>): G;
  /** The events that follow a restart of this game, unless the player would sooner keep it. */
  restart(game: G): readonly SharedEvent[] | undefined;
}

export function forOne<W>(program: Program<W>): Playable<W, Running<W>> {
  return {
    program,
    start(past) {
      const { seed, events = [], from } = past as Partial<Trace<W>>;
      const options = { parent: screen, ...(seed === undefined ? {} : { seed }) };
      const game = bigBang(startingAt(from, program), options);
      catchUp(game, [...events, ...releasesAfter(events)]);
      return game;
    },
    restart(game) {
      const events = restartEvents(program, game.trace(), game.world());
      // A program that can save holds somebody's work, which a stray click should not throw away.
      const isKept = program.toSave?.(game.world()) === program.toSave?.(simulate(program, events));
      const isSure = isKept || confirm("Start again? Whatever you have not saved will be lost.");
      return isSure ? events : undefined;
    },
  };
}

/** The panes are fetched only for an example that needs them. */
export async function forSeveral<W>(program: SharedProgram<W>): Promise<Playable<W>> {
  const { playInPanes } = await import("../../src/together/panes/play-in-panes.ts");
  const { sameCompany } = await import("../../src/together/play-on.ts");
  return {
    program,
    start: ({ seed, events, from }) => playInPanes(startingAt(from, program), screen, seed, events),
    restart: (game) => sameCompany(game.trace().events),
  };
}

function startingAt<P extends object>(from: unknown, program: P): P {
  return from === undefined ? program : { ...program, initial: from, onStart: () => from };
}

/** Applies events that are past. Sent from a subscriber, they are all taken before one drawing. */
function catchUp<W>(game: Running<W>, [first, ...rest]: readonly WorldEvent[]): void {
  if (first === undefined) return;
  const unsubscribe = game.subscribe(() => {
    unsubscribe();
    rest.forEach(game.send);
  });
  game.pause();
  game.send(first);
  game.resume();
}
