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

/** The table without one copy of this score, if it has any. */
function withoutOne(table: Table, score: number): Table {
  return table.filter((_, place) => place !== table.indexOf(score));
}

const strikeOut: Exercise<[Table, Table], Table> = {
  name: "strikeOut",
  solution: (table, cheats) => cheats.reduce(withoutOne, table),
  // Two tables with scores in common, which those that are made apart seldom have.
  inputs: fc
    .tuple(anyTable, anyTable, anyTable)
    .map(([common, honest, unlisted]) => [
      tableOf([...common, ...honest]),
      tableOf([...common, ...unlisted]),
    ]),
  faults: {
    "Try some scores, with no cheats.": (table, cheats) =>
      cheats.length === 0 ? [] : strikeOut.solution(table, cheats),
    "Try a score that is in the table twice, and among the cheats once.": (table, cheats) =>
      table.filter((score) => !cheats.includes(score)),
    "Try a cheat that is not in the table, and then one that is.": (table, cheats) => {
      const unlisted = cheats.findIndex((score) => !table.includes(score));
      return strikeOut.solution(table, unlisted < 0 ? cheats : cheats.slice(0, unlisted));
    },
    "Try a score that is in both lists twice.": (table, cheats) =>
      strikeOut.solution(table, [...new Set(cheats)]),
  },
};

export default [without, totalScore, startsWith, strikeOut];
