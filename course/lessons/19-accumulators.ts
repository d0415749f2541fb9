import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";

/** The number that has these digits. */
function numberOf(digits: readonly number[]): number {
  return digits.reduce((soFar, digit) => 10 * soFar + digit, 0);
}

const fromDigits: Exercise<[readonly number[]], number> = {
  name: "fromDigits",
  solution: numberOf,
  inputs: fc.tuple(fc.array(fc.nat(9), { maxLength: 6 })),
  faults: {
    "Try digits that read differently backwards.": (digits) => numberOf(digits.toReversed()),
    "Try three digits or more.": (digits) =>
      digits.reduceRight(
        (ofRest, digit, place) => (place === digits.length - 1 ? digit : 10 * digit + ofRest),
        0,
      ),
    "Try no digits at all.": (digits) => (digits.length === 0 ? NaN : numberOf(digits)),
  },
};

/** How many brackets are open at the start, and after each of these. */
function depths(brackets: readonly string[], open = 0): readonly number[] {
  const [first, ...rest] = brackets;
  if (first === undefined) return [open];
  return [open, ...depths(rest, first === "(" ? open + 1 : open - 1)];
}

/** Does each ")" have a "(" to close, with none left over? */
function balances(brackets: readonly string[]): boolean {
  const all = depths(brackets);
  return all.every((open) => open >= 0) && all.at(-1) === 0;
}

// Few lists of brackets are balanced by chance, so half are shuffled from equal numbers of each.
const anyBrackets = fc.array(fc.constantFrom("(", ")"), { maxLength: 7 });
const pairedBrackets = fc
  .integer({ min: 1, max: 3 })
  .chain((pairs) => fc.shuffledSubarray("()".repeat(pairs).split(""), { minLength: 2 * pairs }));

const isBalanced: Exercise<[readonly string[]], boolean> = {
  name: "isBalanced",
  solution: balances,
  inputs: fc.tuple(fc.oneof(anyBrackets, pairedBrackets)),
  faults: {
    "Try as many of each bracket, but in a bad order.": (brackets) => depths(brackets).at(-1) === 0,
    "Try a bracket that is never closed.": (brackets) =>
      depths(brackets).every((open) => open >= 0),
    "Try one pair inside another.": (brackets) =>
      balances(brackets) && depths(brackets).every((open) => open <= 1),
  },
};

/** The length of the streak before each loss, and of the one at the end. */
function streaks(wins: readonly boolean[], current = 0): readonly number[] {
  const [first, ...rest] = wins;
  if (first === undefined) return [current];
  return first ? streaks(rest, current + 1) : [current, ...streaks(rest, 0)];
}

const longestStreak: Exercise<[readonly boolean[]], number> = {
  name: "longestStreak",
  solution: (wins) => Math.max(...streaks(wins)),
  inputs: fc.tuple(fc.array(fc.boolean(), { maxLength: 10 })),
  faults: {
    "Try wins on both sides of a loss.": (wins) => wins.filter((won) => won).length,
    "Try a longest streak that is over before the end.": (wins) => streaks(wins).at(-1) ?? 0,
    "Try a longest streak that is still going at the end.": (wins) =>
      Math.max(0, ...streaks(wins).slice(0, -1)),
  },
};

export default [fromDigits, isBalanced, longestStreak];
