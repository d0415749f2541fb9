// Lexicase selection (Spector) needs no common scale for points, bricks and levels: it keeps the best by one
// objective, then the best of those by another, in an order that is drawn afresh for each choice.
import { weighted, type Dice } from "../dice.ts";

/** One way to compare candidates. The greater its weight, the earlier it is likely to come. */
export interface Criterion<T> {
  readonly weight: number;
  readonly scoreOf: (candidate: T) => number;
}

/** The candidates that are left when every criterion has had its turn. */
export function lexicase<T>(
  dice: Dice,
  candidates: readonly T[],
  criteria: readonly Criterion<T>[],
): readonly T[] {
  const first =
    candidates.length > 1 ? weighted(dice, criteria, ({ weight }) => weight) : undefined;
  if (first === undefined) return candidates;
  const others = criteria.filter((criterion) => criterion !== first);
  return lexicase(dice, bestBy(candidates, first.scoreOf), others);
}

/** The candidates that share the highest score. */
export function bestBy<T>(
  candidates: readonly T[],
  scoreOf: (candidate: T) => number,
): readonly T[] {
  const top = Math.max(...candidates.map(scoreOf));
  return candidates.filter((candidate) => scoreOf(candidate) === top);
}
