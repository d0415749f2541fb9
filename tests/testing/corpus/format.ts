// A set of games is a folder here, which the tests and the benchmark find by themselves. It holds:
//
//   GAME.ts          exports FAULTS and make, as in GameFile. A file named _NAME.ts is no game.
//   witnesses.json   { "GAME": { "FAULT": { "seed": 0, "events": [EVENT, …] } } }, a line for each fault
//
// A game imports the library as "big-bang-ts", and the names below from "../format.ts":
//
//   export const FAULTS = { "it climbs off the top": "it stays on the ladder" };
//   export function make(fault) {
//     const top = fault === "it climbs off the top" ? 6 : 5;
//     return {
//       program: { initial: 0, onKey: (n) => Math.min(top, n + 1), toDraw: () => emptyScene(9, 9) },
//       properties: { always: { "it stays on the ladder": (n) => n <= 5 } },
//     };
//   }
//
// With no fault, no play may break a property. A witness is a play whose last step is the first to break
// the fault's property, and which the sound game passes. Keep it as short as you can, with neighbouring
// ticks joined, since a shrunk failure's count of events is compared with it. A person must be able to
// play it: a release follows its press, a drag or a button-up follows a button-down, and with
// `keyRepeat: false` a key is released before it is pressed again. Its events are as JSON.stringify
// writes ticks(3), press("a"), release("a") and mouse(10, 20, "button-down").
//
//   npx vitest run --project unit tests/testing/corpus/ -t SET    checks the witnesses, with no search
//   SETS=SET npm run bench -- faults                              measures the search on the set
import type { Program, WorldEvent } from "big-bang-ts";
import type { CheckOptions } from "big-bang-ts/testing";

/** A program, with the properties that its author would write. None has a `progress` hint. */
export interface Subject<W = unknown> {
  readonly program: Program<W>;
  readonly properties: Pick<CheckOptions<W>, "always" | "everyStep" | "eventually">;
}

/** What the file of a game exports. */
export interface GameFile {
  /** The name of each fault, with the name of the property that it breaks. */
  readonly FAULTS: Readonly<Record<string, string>>;
  /** The game with one fault or, given none, the sound game. */
  readonly make: (fault?: string) => Subject;
}

export interface Witness {
  readonly seed: number;
  readonly events: readonly WorldEvent[];
}

// The properties that every program is checked for.
export const THROWS = "no handler throws";
export const MUTATES = "no handler mutates the world";
export const NAN = "no world holds a NaN";
export const RETURNS = "every handler returns what it should";
export const CHECK_WITH = "every world passes checkWith";
export const DRAWS = "every world can be drawn";
export const REPEATS = "the same events give the same world";
