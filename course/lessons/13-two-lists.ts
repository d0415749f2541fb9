import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { anyTable, tableOf, type Table } from "./high-scores.ts";

type Peg = "red" | "green" | "blue" | "yellow";
type Pegs = readonly Peg[];
type Numbers = readonly number[];

const anyPegs = fc.array(fc.constantFrom<Peg>("red", "green", "blue", "yellow"), { maxLength: 4 });
const oftenNoPegs = fc.oneof(fc.constant<Pegs>([]), anyPegs);

/** The total of these numbers. */
function sum(numbers: Numbers): number {
  return numbers.reduce((total, n) => total + n, 0);
}

const without: Exercise<[Pegs, Pegs], Pegs> = {
  name: "without",
  solution: (pegs, banned) => pegs.filter((peg) => !banned.includes(peg)),
  inputs: fc.tuple(anyPegs, anyPegs),
  faults: {
    "Try a banned colour that is in different places in the two lists.": (pegs, banned) =>
      pegs.filter((peg, place) => peg !== banned[place]),
    "Try two banned colours, both among the pegs.": (pegs, banned) =>
      pegs.filter((peg) => peg !== banned[0]),
    "Try two pegs of one banned colour.": (pegs, banned) =>
      pegs.filter((peg, place) => !banned.includes(peg) || pegs.indexOf(peg) < place),
    "Try some pegs, with nothing banned.": (pegs, banned) =>
      banned.length === 0 ? [] : without.solution(pegs, banned),
  },
};

const totalScore: Exercise<[Numbers, Numbers], number> = {
  name: "totalScore",
  solution: (counts, worths) => sum(counts.map((count, sort) => count * (worths[sort] ?? 0))),
  inputs: fc
    .array(fc.tuple(fc.nat(9), fc.constantFrom(1, 5, 10)), { maxLength: 4 })
    .map((sorts) => [sorts.map(([count]) => count), sorts.map(([, worth]) => worth)]),
  faults: {
    "Try several bricks of one sort, each worth several points.": (counts, worths) =>
      sum(counts) + sum(worths),
    "Try two sorts of brick, with some of each broken.": (counts, worths) =>
      (counts[0] ?? 0) * (worths[0] ?? 0),
    "Try two sorts of brick that differ in worth.": (counts, worths) =>
      sum(counts) * (worths[0] ?? 0),
  },
};

const startsWith: Exercise<[Pegs, Pegs], boolean> = {
  name: "startsWith",
  solution: (code, start) => start.every((peg, place) => peg === code[place]),
  // Two lists with a stretch in common, which those that are made apart seldom have.
  inputs: fc
    .tuple(oftenNoPegs, anyPegs, oftenNoPegs, oftenNoPegs)
    .map(([before, common, after, extra]) => [
      [...before, ...common, ...after],
      [...common, ...extra],
    ]),
  faults: {
    "Try a start that matches until the code runs out.": (code, start) =>
      startsWith.solution(code, start.slice(0, code.length)),
    "Try a start that is the whole code.": (code, start) =>
      start.length < code.length && startsWith.solution(code, start),
    "Try lists that agree at first, and then differ.": (code, start) =>
      start.length <= code.length && startsWith.solution(code, start.slice(0, 1)),
    "Try a start that is in the code, but not at its beginning.": (code, start) =>
      code.join().includes(start.join()),
  },
};

const merge: Exercise<[Table, Table], Table> = {
  name: "merge",
  solution: (ours, theirs) => tableOf([...ours, ...theirs]),
  inputs: fc.tuple(anyTable, anyTable),
  faults: {
    "Try one table that is empty, and one that is not.": (ours, theirs) =>
      ours.length === 0 || theirs.length === 0 ? [] : merge.solution(ours, theirs),
    "Try a second table that has the best score.": (ours, theirs) => [...ours, ...theirs],
    "Try a table with two scores that beat all of the other's.": (ours, theirs) =>
      Array.from({ length: Math.max(ours.length, theirs.length) }, (_, place) =>
        tableOf([...ours.slice(place, place + 1), ...theirs.slice(place, place + 1)]),
      ).flat(),
    "Try a score that is in both tables.": (ours, theirs) =>
      tableOf([...ours, ...theirs.filter((score) => !ours.includes(score))]),
  },
};

export default [without, totalScore, startsWith, merge];
