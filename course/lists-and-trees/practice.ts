// The two problems that students mark for themselves. They can read these solutions.
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { mobiles, songs } from "./inputs.ts";
import type { Mobile, Song } from "./starter/program.ts";

function lengthOf(playlist: readonly Song[]): number {
  return playlist.reduce((sum, song) => sum + song.seconds, 0);
}

export const totalSeconds: Exercise<[readonly Song[]], number> = {
  name: "totalSeconds",
  solution: lengthOf,
  inputs: fc.tuple(songs),
  faults: {
    "Try a playlist with no songs.": (playlist) => (playlist.length === 0 ? 1 : lengthOf(playlist)),
    "Try more than one song.": (playlist) => lengthOf(playlist.slice(0, 1)),
    "Try more than two songs.": (playlist) => lengthOf(playlist.slice(0, 2)),
  },
};

export function weightOf(mobile: Mobile): number {
  return mobile.kind === "toy" ? mobile.grams : weightOf(mobile.left) + weightOf(mobile.right);
}

function twiceTheLeft(mobile: Mobile): number {
  return mobile.kind === "toy" ? mobile.grams : 2 * twiceTheLeft(mobile.left);
}

function gramsIfToy(mobile: Mobile): number {
  return mobile.kind === "toy" ? mobile.grams : 0;
}

export const weigh: Exercise<[Mobile], number> = {
  name: "weigh",
  solution: weightOf,
  inputs: fc.tuple(mobiles(4)),
  faults: {
    "Try a lone toy.": (mobile) => (mobile.kind === "toy" ? 0 : weightOf(mobile)),
    "Try a rod whose ends weigh different amounts.": twiceTheLeft,
    "Try a rod that hangs from a rod.": (mobile) =>
      mobile.kind === "toy" ? mobile.grams : gramsIfToy(mobile.left) + gramsIfToy(mobile.right),
  },
};

/** What each problem is worth. */
export const POINTS = { definition: 6, examples: 4 };
