// A search can take any move back, so it need never lose a life. But lives look like bricks, since both
// only fall. What tells them apart is that random play runs out of lives.
import type { Archive } from "./archive.ts";
import type { Budget } from "./budget.ts";
import type { Node } from "./node.ts";
import { directionOf, isRestless, type Trend } from "./trend.ts";

/** Learns which measures count lives, or anything else of which a player may use up only a few. */
export interface Lives<S, E> {
  /** Hears of the last move of a random play that stopped. */
  readonly noteEnd: (before: Node<S, E>, after: Node<S, E>) => void;
  /** Has this node lost one, at a time when the search keeps to plays that have not? */
  readonly areLost: (node: Node<S, E>) => boolean;
}

/** Lives change in the last move of nearly every play, once there have been a few plays to judge by. */
const [LEAST_ENDS, LEAST_PART] = [4, 0.8];
const MOST_LIVES = 10;
/** A fault may lie behind a loss, so in this last part of the budget they are allowed. */
const CAREFREE_PART = 0.3;

export function createLives<S, E>(
  { measures, trends, strikeOut }: Archive<S, E>,
  first: Node<S, E>,
  budget: Budget,
): Lives<S, E> {
  const carefree = budget.left * CAREFREE_PART;
  /** For each measure, how many last moves changed it. */
  const changes: number[] = [];
  let ends = 0;
  let lives: readonly number[] = [];

  function countsLives(measure: number): boolean {
    const [kind, trend] = [measures[measure]?.kind, trends[measure]];
    if (trend === undefined || (kind !== "number" && kind !== "length")) return false;
    const isFew = trend.isWhole && trend.greatest - trend.least <= MOST_LIVES;
    // A toad's row changes with each last hop too, but it gets back all that it gains.
    const isUsedUp = Math.abs(trend.net) > trend.gross / 2 && !isRestless(trend);
    return isFew && isUsedUp && (changes[measure] ?? 0) > LEAST_PART * ends;
  }

  const areLost = ({ values }: Node<S, E>): boolean =>
    budget.left > carefree &&
    lives.some((measure) => {
      const change = (values[measure] ?? 0) - (first.values[measure] ?? 0);
      return change * directionOf(trends[measure] as Trend) > 0;
    });

  return {
    areLost,
    noteEnd(before, after) {
      after.values.forEach((value, measure) => {
        if (value !== before.values[measure]) changes[measure] = (changes[measure] ?? 0) + 1;
      });
      const known = lives.length;
      if (++ends >= LEAST_ENDS) lives = [...measures.keys()].filter(countsLives);
      if (lives.length > known) strikeOut(areLost);
    },
  };
}
