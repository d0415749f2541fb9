import { above, beside, square, type Image } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";

type Numbers = readonly number[];

/** One round of sorting about the first number, which leaves the two sides to `sortSide`. */
function aboutFirst(numbers: Numbers, sortSide: (side: Numbers) => Numbers): Numbers {
  const [pivot, ...rest] = numbers;
  if (pivot === undefined) return [];
  return [
    ...sortSide(rest.filter((n) => n < pivot)),
    pivot,
    ...sortSide(rest.filter((n) => n >= pivot)),
  ];
}

/** These numbers from low to high. */
function sorted(numbers: Numbers): Numbers {
  return aboutFirst(numbers, sorted);
}

const pivotSort: Exercise<[Numbers], Numbers> = {
  name: "pivotSort",
  solution: sorted,
  inputs: fc.tuple(fc.array(fc.integer({ min: -3, max: 12 }), { maxLength: 8 })),
  faults: {
    "Try a list that has the same number twice.": (numbers) => sorted([...new Set(numbers)]),
    "Try a list that is still out of order after one split.": (numbers) =>
      aboutFirst(numbers, (side) => side),
    "Try a list whose first number is not the smallest.": (numbers) => [
      ...numbers.slice(0, 1),
      ...sorted(numbers.slice(1)),
    ],
  },
};

/** A square of this side, with gold at the top right and this patch in each other quarter. */
function quarters(side: number, patch: Image): Image {
  return above(beside(patch, square(side / 2, "solid", "gold")), beside(patch, patch));
}

/** A quilt that is plain up to a side of `plain`. */
function quiltDownTo(plain: number, side: number): Image {
  return side <= plain
    ? square(side, "solid", "teal")
    : quarters(side, quiltDownTo(plain, side / 2));
}

const quilt: Exercise<[number], Image> = {
  name: "quilt",
  solution: (side) => quiltDownTo(8, side),
  inputs: fc.tuple(fc.constantFrom(2, 4, 8, 16, 32, 64)),
  faults: {
    "Try the largest side that is still plain.": (side) => quiltDownTo(7, side),
    "Try a quilt whose quarters have quarters.": (side) => quiltDownTo(Math.max(8, side / 2), side),
    "Try a side that is smaller than 8.": (side) => quiltDownTo(8, Math.max(8, side)),
  },
};

/** The hailstone number after this one. */
function after(n: number): number {
  return n % 2 === 0 ? n / 2 : 3 * n + 1;
}

/** The numbers from this one to the first 1, each made from the last by `next`. */
function downToOne(n: number, next: (n: number) => number): Numbers {
  return n <= 1 ? [n] : [n, ...downToOne(next(n), next)];
}

const hailstones: Exercise<[number], Numbers> = {
  name: "hailstones",
  solution: (n) => downToOne(n, after),
  inputs: fc.tuple(fc.integer({ min: 1, max: 26 })),
  faults: {
    "Try any number, and mind how its list ends.": (n) => downToOne(n, after).slice(0, -1),
    "Try the number that needs no step at all.": (n) => [n, ...downToOne(after(n), after)],
    "Try an odd number above 1.": (n) => downToOne(n, (each) => Math.floor(each / 2)),
  },
};

export default [pivotSort, quilt, hailstones];
