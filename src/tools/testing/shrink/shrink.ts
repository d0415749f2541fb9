import type { SharedEvent } from "../../../world/players/event.ts";
import { tidy, type Script } from "../script.ts";
import { spendEffort, type Budget } from "../search/budget.ts";
import { countSteps } from "../../../world/event.ts";

/** A script that does what was looked for at its last step, and whatever shows that it does. */
export interface Case<W, Proof> extends Script<W> {
  readonly proof: Proof;
}

/** The smallest case so far, and the means to try for a smaller one. */
export interface Shrinking<W> {
  readonly best: () => Script<W>;
  /** Takes these events, as far as they are needed, if they still do it and are no longer. */
  readonly attempt: (events: readonly SharedEvent[], origin?: Script<W>["origin"]) => boolean;
  readonly isSpent: () => boolean;
  /** Pays for steps that a pass takes by itself. */
  readonly spend: (steps: number) => void;
}

/** One way to make a script simpler, which it tries wherever it can. */
export type Pass<W> = (shrinking: Shrinking<W>) => void;

/** How to shrink the cases of one search. */
export interface Shrinker<W, Proof> {
  readonly judge: (script: Script<W>) => Case<W, Proof> | undefined;
  /** Mends events that have been cut about, so that they are possible play again. */
  readonly mend: (events: readonly SharedEvent[]) => readonly SharedEvent[];
  readonly passes: readonly Pass<W>[];
  readonly budget: Budget;
}

/** Applies the passes again and again, until none makes the case smaller or the budget runs out. */
export function shrink<W, Proof>(
  found: Case<W, Proof>,
  { judge, mend, passes, budget }: Shrinker<W, Proof>,
): Case<W, Proof> {
  let best = found;
  const isSpent = (): boolean => budget.left <= 0;

  function attempt(events: readonly SharedEvent[], origin = best.origin): boolean {
    if (isSpent()) return false;
    const mended = mend(events);
    const tried = judge({ origin, events: tidy(mended) });
    if (tried === undefined || compareSizes(tried, best) > 0) return false;
    // Mending puts back a release that was dropped before a leave, in another place. That is no gain.
    if (mended.length > events.length && compareSizes(tried, best) === 0) return false;
    if (origin === best.origin && JSON.stringify(tried.events) === JSON.stringify(best.events)) {
      return false;
    }
    best = tried;
    return true;
  }

  for (let previous; previous !== best && !isSpent();) {
    previous = best;
    for (const pass of passes)
      pass({ best: () => best, attempt, isSpent, spend: (steps) => spendEffort(budget, steps) });
  }
  return best;
}

/** Fewer events are easier to read than fewer ticks. */
function compareSizes<W>(one: Script<W>, other: Script<W>): number {
  return (
    one.events.length - other.events.length || countSteps(one.events) - countSteps(other.events)
  );
}
