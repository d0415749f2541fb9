import type { WorldEvent } from "../../../world/event.ts";
import type { Hands } from "../player/hands.ts";
import type { Origin, Script } from "../script.ts";

/** How a play stands, as far as its referee is concerned. */
export interface Standing<W> {
  world: W;
  /** `found` is what the search is looking for. A referee that throws has found something too. */
  status: "playing" | "stopped" | "found";
  /** For each `eventually` property, how many ticks it has been waiting, if it is. */
  waits: readonly (number | undefined)[];
}

/** Applies events to worlds, and knows what the search is looking for. */
export interface Referee<W> {
  readonly begin: (origin: Origin<W>) => Standing<W>;
  /** Takes one step. It updates the standing in place, since it does so millions of times. */
  readonly step: (standing: Standing<W>, event: WorldEvent) => void;
  /** How many more ticks would settle every deadline that is open. */
  readonly ticksOwed: (standing: Standing<W>) => number;
}

/** The events of a play, newest stretch first. Plays that branch share what came before. */
export type History =
  { readonly events: readonly WorldEvent[]; readonly before: History } | undefined;

/** A moment in a play, with all that it takes to go on from there. */
export interface Position<W> extends Readonly<Standing<W>> {
  readonly origin: Origin<W>;
  readonly history: History;
  readonly hands: Hands;
  /** How many steps it took to get here. */
  readonly depth: number;
}

/** The script that leads to a position. */
export function scriptOf<W>(position: Pick<Position<W>, "origin" | "history">): Script<W> {
  const stretches: (readonly WorldEvent[])[] = [];
  for (let at = position.history; at !== undefined; at = at.before) stretches.push(at.events);
  return { origin: position.origin, events: stretches.reverse().flat() };
}
