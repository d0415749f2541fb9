// Stride scheduling: the method that is furthest behind its share goes next. No method suits every
// game, so a share grows while its method sets the records, and shrinks while others do.
import { spendEffort, type Budget } from "./budget.ts";
import type { Method } from "./types.ts";

/** A share is multiplied by this much with none of the recent records, and by that with all. */
const [LEAST, MOST] = [0.4, 2.4];
/** How much of the credit passes to a method in a turn that sets a record. */
const TRANSFER = 0.15;

/** Makes a function that gives one method a turn. `records` counts those that have been set. */
export function createScheduler(
  methods: readonly Method[],
  records: () => number,
  budget: Budget,
): () => void {
  const turns = methods.map((method) => ({ method, due: 0, credit: 0 }));
  return () => {
    const turn = turns.reduce((one, other) => (other.due < one.due ? other : one));
    const [{ method }, left, before] = [turn, budget.left, records()];
    method.run();
    spendEffort(budget, 1);
    if (records() > before) {
      for (const each of turns) each.credit *= 1 - TRANSFER;
      turn.credit += TRANSFER;
    }
    const favour = method.isFixed === true ? 1 : LEAST + (MOST - LEAST) * turn.credit;
    turn.due += Math.max(1, left - budget.left) / (method.share() * favour);
  };
}
