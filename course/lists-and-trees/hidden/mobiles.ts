import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { mobiles, rod, toy } from "../inputs.ts";
import { weightOf } from "../practice.ts";
import type { Mobile } from "../starter/program.ts";

function mirrored(mobile: Mobile): Mobile {
  return mobile.kind === "toy" ? mobile : rod(mirrored(mobile.right), mirrored(mobile.left));
}

export const mirror: Exercise<[Mobile], Mobile> = {
  name: "mirror",
  solution: mirrored,
  inputs: fc.tuple(mobiles(4)),
  faults: {
    "Try a rod with different ends.": (mobile) => mobile,
    "Try a lopsided rod at the left end of another.": (mobile) =>
      mobile.kind === "toy" ? mobile : rod(mirrored(mobile.right), mobile.left),
    "Try a lopsided rod at the right end of another.": (mobile) =>
      mobile.kind === "toy" ? mobile : rod(mobile.right, mirrored(mobile.left)),
  },
};

/** Does the top rod hang level, if there is one? */
function isLevel(mobile: Mobile): boolean {
  return mobile.kind === "toy" || weightOf(mobile.left) === weightOf(mobile.right);
}

function balances(mobile: Mobile): boolean {
  if (mobile.kind === "toy") return true;
  return isLevel(mobile) && balances(mobile.left) && balances(mobile.right);
}

/** Mobiles of this weight, most of whose rods are level. Chance alone makes hardly any. */
function nearlyBalanced(grams: number): fc.Arbitrary<Mobile> {
  const lone = fc.constant(toy(grams));
  if (grams < 8) return lone;
  const half = nearlyBalanced(grams / 2);
  const level = fc.tuple(half, half).map(([left, right]) => rod(left, right));
  const tilted = fc.constantFrom(rod(toy(1), toy(grams - 1)), rod(toy(grams - 1), toy(1)));
  return fc.oneof({ arbitrary: lone, weight: 2 }, { arbitrary: level, weight: 5 }, tilted);
}

export const isBalanced: Exercise<[Mobile], boolean> = {
  name: "isBalanced",
  solution: balances,
  inputs: fc.tuple(fc.oneof(mobiles(2), { arbitrary: nearlyBalanced(32), weight: 3 })),
  faults: {
    "Try a rod that tilts.": (mobile) =>
      mobile.kind === "toy" || (balances(mobile.left) && balances(mobile.right)),
    "Try a level rod with a tilted one below it.": isLevel,
    "Try a balanced mobile with a toy at one end and a rod at the other.": (mobile) =>
      balances(mobile) && (mobile.kind === "toy" || mobile.left.kind === mobile.right.kind),
  },
};
