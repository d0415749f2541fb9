import { childrenOf, isContainer } from "../../../values/parts.ts";

/**
 * How much searching is left. It never reads a clock, so a search gives the same result on every
 * machine. `maxEvents` counts events and nothing else. The default counts effort instead, so that
 * a world of 10,000 cells does not take a thousand times as long as a world of ten numbers.
 */
export interface Budget {
  /** How many steps have been taken. */
  steps: number;
  left: number;
  /** What one step takes from `left`. */
  price: number;
  readonly isDefault: boolean;
}

/** A step that makes this many new parts of a world, or reads this many old ones, costs one more. */
const NEW_PARTS_PER_STEP = 50;
const OLD_PARTS_PER_STEP = 1500;
/** Reading this many parts of a world takes about as long as a step, as does filing this many measures. */
const PARTS_READ_PER_STEP = 60;
const MEASURES_PER_STEP = 40;
/** Drawing this many shapes takes about as long as a step. */
const SHAPES_PER_STEP = 12;
/** The price follows the last few steps that were weighed. */
const INERTIA = 0.75;

/** A budget of `maxEvents` events or, without that, of the effort that `usual` ordinary ones take. */
export function newBudget(maxEvents: number | undefined, usual: number): Budget {
  return { steps: 0, left: maxEvents ?? usual, price: 1, isDefault: maxEvents === undefined };
}

/** Pays for one step. */
export function spendStep(budget: Budget): void {
  budget.steps++;
  budget.left -= budget.price;
}

/** Pays for work that is no event, such as making a starting world, in ordinary steps. */
export function spendEffort(budget: Budget, steps: number): void {
  if (budget.isDefault) budget.left -= steps;
}

/** Pays for reading a state's features, and for filing them. */
export function spendReading(budget: Budget, parts: number, measures: number): void {
  spendEffort(budget, parts / PARTS_READ_PER_STEP + measures / MEASURES_PER_STEP);
}

/** Pays for drawing a scene. */
export function spendShapes(budget: Budget, shapes: number): void {
  spendEffort(budget, shapes / SHAPES_PER_STEP);
}

/** Adjusts the price of a step to one that was just taken, in a world of `size` parts. */
export function weighStep(budget: Budget, before: unknown, after: unknown, size: number): void {
  if (!budget.isDefault) return;
  const price = countNew(before, after, size) / NEW_PARTS_PER_STEP + size / OLD_PARTS_PER_STEP;
  budget.price = INERTIA * budget.price + (1 - INERTIA) * Math.max(1, price);
}

/** How many parts the step copied or made, counting no further than `most`. */
function countNew(before: unknown, after: unknown, most: number): number {
  const pending = [[before, after]];
  let count = 0;
  for (let pair = pending.pop(); pair !== undefined && count < most; pair = pending.pop()) {
    const [old, value] = pair;
    if (old === value || !isContainer(value)) continue;
    const [oldParts, parts] = [isContainer(old) ? childrenOf(old) : [], childrenOf(value)];
    count += parts.length;
    parts.forEach((part, index) => {
      if (isContainer(part)) pending.push([oldParts[index], part]);
    });
  }
  return count;
}
