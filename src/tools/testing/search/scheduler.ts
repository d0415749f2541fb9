// The method that is owed the most effort goes next. No method suits every game, so a share grows
// while its method sets the records, and shrinks while others do.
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
  const turns = methods.map((method) => ({ method, owed: 0, credit: 0, share: 0 }));
  return () => {
    const turn = turns.reduce((one, other) => (other.owed > one.owed ? other : one));
    const [left, before] = [budget.left, records()];
    turn.method.run();
    spendEffort(budget, 1);
    if (records() > before) {
      for (const each of turns) each.credit *= 1 - TRANSFER;
      turn.credit += TRANSFER;
    }
    // Shares are asked for afresh, so a long turn that was taken on a small share is soon paid off on a larger.
    let total = 0;
    for (const each of turns) {
      const favour = each.method.isFixed === true ? 1 : LEAST + (MOST - LEAST) * each.credit;
      total += each.share = each.method.share() * favour;
    }
    const effort = Math.max(1, left - budget.left);
    for (const each of turns) each.owed += (effort * each.share) / total;
    turn.owed -= effort;
  };
}
