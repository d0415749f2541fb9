import { checkExpect } from "big-bang-ts";

/** A song of a playlist. */
export interface Song {
  readonly title: string;
  readonly seconds: number; // a whole number, above 0
}

/** A toy on a thread, or a rod with a mobile hanging from each end. */
export type Mobile =
  | { readonly kind: "toy"; readonly grams: number } // a whole number, above 0
  | { readonly kind: "rod"; readonly left: Mobile; readonly right: Mobile };

/** Something to do, once its parts are done. */
export interface Job {
  readonly name: string;
  readonly minutes: number; // its own, without its parts': a whole number, above 0
  readonly parts: readonly Job[];
}

export const JINGLE: Song = { title: "Jingle", seconds: 20 };
export const BALLAD: Song = { title: "Ballad", seconds: 300 };

export const FISH: Mobile = { kind: "toy", grams: 5 };
export const WHALE: Mobile = { kind: "toy", grams: 10 };
export const SEA: Mobile = { kind: "rod", left: FISH, right: WHALE };

export const BOIL: Job = { name: "boil", minutes: 4, parts: [] };
export const TEA: Job = { name: "brew", minutes: 3, parts: [BOIL] };

/** How long these songs last, in seconds. */
export function totalSeconds(songs: readonly Song[]): number {
  return 0; // stub
}
checkExpect(totalSeconds([]), 0); // one example to start you off: even the stub passes it

/** The titles of the songs that last at least this many seconds. */
export function longTitles(songs: readonly Song[], seconds: number): readonly string[] {
  return []; // stub
}

/** These titles, without any that is the same as the one just before it. */
export function withoutRepeats(titles: readonly string[]): readonly string[] {
  return []; // stub
}

/** The titles of two lists by turns, starting with mine. */
export function takeTurns(mine: readonly string[], yours: readonly string[]): readonly string[] {
  return []; // stub
}

/** The grams of all the toys of a mobile. */
export function weigh(mobile: Mobile): number {
  return 0; // stub
}

/** A mobile with left and right changed over on every rod. */
export function mirror(mobile: Mobile): Mobile {
  return mobile; // stub
}

/** Does every rod have the same weight at both ends? */
export function isBalanced(mobile: Mobile): boolean {
  return false; // stub
}

/** The minutes that one person needs for a job. */
export function totalMinutes(job: Job): number {
  return 0; // stub
}

/** The minutes that a job takes when the parts of each job are done at the same time. */
export function fastest(job: Job): number {
  return 0; // stub
}

/** The names of a job and of all the jobs within it, each after its parts. */
export function checklist(job: Job): readonly string[] {
  return []; // stub
}
