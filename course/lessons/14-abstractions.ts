import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";

// The inputs are numbers, but a student's examples may be of any type, so no fault looks inside an item.
type Item = number;
type Test = (item: Item) => boolean;
type Score = (item: Item) => number;
type Change = (item: Item) => Item;

const item = fc.integer({ min: 0, max: 9 });
const items = fc.array(item, { maxLength: 6 });

const countWhere: Exercise<[readonly Item[], Test], number> = {
  name: "countWhere",
  solution: (all, passes) => all.filter((each) => passes(each)).length,
  inputs: fc.tuple(
    items,
    fc.constantFrom<Test>(
      (n) => n > 2,
      (n) => n < 5,
      (n) => n === 0,
    ),
  ),
  faults: {
    "Try a list in which some item fails the test.": (all) => all.length,
    "Try a list in which several items pass.": (all, passes) =>
      all.some((each) => passes(each)) ? 1 : 0,
    "Try an item that passes after one that fails.": (all, passes) => {
      const firstFailure = all.findIndex((each) => !passes(each));
      return firstFailure === -1 ? all.length : firstFailure;
    },
  },
};

/** The earliest of the items with the highest score. */
function highest(first: Item, others: readonly Item[], score: Score): Item {
  return others.reduce((leader, each) => (score(each) > score(leader) ? each : leader), first);
}

const best: Exercise<[Item, readonly Item[], Score], Item> = {
  name: "best",
  solution: highest,
  inputs: fc.tuple(
    item,
    items,
    fc.constantFrom<Score>(
      (n) => n,
      (n) => 0 - n,
      (n) => (n > 2 ? 1 : 0),
    ),
  ),
  faults: {
    "Try an example in which first beats all the others.": (first, others, score) =>
      highest(others[0] ?? first, others, score),
    "Try a winner that comes late in the list.": (first, others, score) =>
      highest(first, others.slice(0, 1), score),
    "Try two different items with the same score.": (first, others, score) =>
      others.reduce((leader, each) => (score(each) >= score(leader) ? each : leader), first),
    "Try scores that are all below zero.": (first, others, score) =>
      highest(
        first,
        others.filter((each) => score(each) > 0),
        score,
      ),
  },
};

/** A value after this many changes. */
function changed(times: number, change: Change, start: Item): Item {
  return times <= 0 ? start : changed(times - 1, change, change(start));
}

const repeat: Exercise<[number, Change, Item], Item> = {
  name: "repeat",
  solution: changed,
  inputs: fc.tuple(
    fc.nat(5),
    fc.constantFrom<Change>(
      (n) => n + 1,
      (n) => n * 2,
      (n) => 10 - n,
    ),
    item,
  ),
  faults: {
    "Try the smallest natural number of times.": (times, change, start) =>
      changed(Math.max(times, 1), change, start),
    "Try a change that is made several times.": (times, change, start) =>
      changed(Math.min(times, 1), change, start),
  },
};

export default [countWhere, best, repeat];
