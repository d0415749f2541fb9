import { STEPS, type Archive } from "./archive.ts";
import type { Node } from "./node.ts";
import { isRestless } from "./trend.ts";

const LEAST_RESET = 3;

/**
 * Did the move between two nodes start the game again? If so, it put most of what it changed back as it
 * was in the first node. So does a new level, but that also raises a count that never falls.
 */
export function isRestart<S, E>(
  { measures, trends }: Archive<S, E>,
  { values: first }: Node<S, E>,
  { values: before }: Node<S, E>,
  { values: after }: Node<S, E>,
): boolean {
  let [changed, reset] = [0, 0];
  for (let measure = STEPS + 1; measure < after.length; measure++) {
    if (after[measure] === before[measure]) continue;
    const trend = trends[measure];
    const neverFalls = trend === undefined || (trend.falls === 0 && !isRestless(trend));
    changed++;
    if (after[measure] === (first[measure] ?? 0)) reset++;
    else if (neverFalls && measures[measure]?.kind === "number") return false;
  }
  return reset >= LEAST_RESET && reset >= changed / 2;
}
