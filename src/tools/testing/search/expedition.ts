import type { Sighting } from "./archive.ts";
import type { Quest } from "./quest.ts";
import type { Scout } from "./scout.ts";
import type { Trail } from "./trail.ts";

/** What a search has to remember between one spell of play and the next. */
export interface Expedition<W> {
  readonly quest: Quest<W>;
  readonly scout: Scout<W>;
  runs: number;
  /** How many runs in a row have taken no step, as when a game stops at once. */
  idleRuns: number;
  /** The end of a play that is never taken back, for faults that only time brings out. */
  longest?: Sighting<W>;
  trail?: Trail<W>;
  /** How many trails in a row have set no record. */
  trailsInVain: number;
  /** The share of recent spells in which the game stopped. */
  peril: number;
  /** The positions in which every key has been tried. */
  readonly swept: WeakSet<object>;
  sweepsInVain: number;
  stepsOnKeys: number;
  stepsOnDeadlines: number;
}

/** An expedition that has not set out yet. */
export function newExpedition<W>(quest: Quest<W>, scout: Scout<W>): Expedition<W> {
  const counts = {
    runs: 0,
    idleRuns: 0,
    trailsInVain: 0,
    peril: 0,
    sweepsInVain: 0,
    stepsOnKeys: 0,
    stepsOnDeadlines: 0,
  };
  return { quest, scout, swept: new WeakSet(), ...counts };
}
