import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { numbersAround } from "./boundaries.ts";

/** The stars for a round, given the most putts that earn three, two and one. */
function starsWithin(limits: readonly number[]): (putts: number) => number {
  return (putts) => limits.filter((limit) => putts <= limit).length;
}

const stars: Exercise<[number], number> = {
  name: "stars",
  solution: starsWithin([19, 29, 45]),
  inputs: fc.tuple(numbersAround([20, 30, 45], 1, 60)),
  faults: {
    "Try a very good round.": starsWithin([29, 45]),
    "Try the fewest putts that earn 2 stars.": starsWithin([20, 29, 45]),
    "Try the most putts that earn 2 stars.": starsWithin([19, 28, 45]),
    "Try the most putts that earn any star.": starsWithin([19, 29, 44]),
  },
};

const missedBy: Exercise<[number], number> = {
  name: "missedBy",
  solution: (power) => Math.max(60 - power, 0, power - 80),
  inputs: fc.tuple(numbersAround([60, 80], 0, 100)),
  faults: {
    "Try a putt that stops short.": (power) => (power < 60 ? power - 60 : Math.max(0, power - 80)),
    "Try a putt that drops in, and is not on a boundary.": (power) =>
      Math.min(Math.abs(power - 60), Math.abs(power - 80)),
    "Try a putt that rolls past. Which boundary is nearest?": (power) =>
      power > 80 ? power - 60 : Math.max(0, 60 - power),
  },
};

/** Minutes and seconds, as a clock shows them. */
function face(minutes: number, seconds: number): string {
  return `${minutes}:${String(seconds).padStart(2, "0")}`;
}

const clock: Exercise<[number], string> = {
  name: "clock",
  solution: (seconds) => face(Math.floor(seconds / 60), seconds % 60),
  inputs: fc.tuple(numbersAround([10, 60], 0, 3599)),
  faults: {
    "Try a time whose seconds have only one digit.": (seconds) =>
      `${Math.floor(seconds / 60)}:${seconds % 60}`,
    "Try the boundary between seconds of one digit and of two.": (seconds) =>
      seconds % 60 === 10 ? `${Math.floor(seconds / 60)}:010` : clock.solution(seconds),
    "Try a time that is nearly at the next minute.": (seconds) =>
      face(Math.round(seconds / 60), seconds % 60),
    "Try exactly one minute.": (seconds) =>
      seconds <= 60 ? face(0, seconds) : clock.solution(seconds),
  },
};

export default [stars, missedBy, clock];
