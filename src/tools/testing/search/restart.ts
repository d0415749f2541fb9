import { STEPS, type Archive } from "./archive.ts";
import type { Node } from "./node.ts";
import { isRestless } from "./trend.ts";

/** Learns how a game starts, to tell when a move has started it again. */
export interface Restarts<S, E> {
  readonly noteStart: (node: Node<S, E>) => void;
  readonly isRestart: (before: Node<S, E>, after: Node<S, E>) => boolean;
}

const LEAST_RESET = 3;

export function createRestarts<S, E>({ measures, trends }: Archive<S, E>): Restarts<S, E> {
  let first: Node<S, E>["values"] | undefined;
  /** The measures that differ from one start to another, as the place of an apple does. */
  const dealt: boolean[] = [];

  /**
   * A restart puts everything back as it was at first, or else most of what it changes.
   * So does a new level, but that also raises a count that never falls.
   */
  function isRestart({ values: before }: Node<S, E>, { values: after }: Node<S, E>): boolean {
    let [changed, reset, differing] = [0, 0, 0];
    for (let measure = STEPS + 1; measure < after.length; measure++) {
      if (dealt[measure] === true) continue;
      const isAsAtFirst = (after[measure] ?? 0) === (first?.[measure] ?? 0);
      if (!isAsAtFirst) differing++;
      if (after[measure] === before[measure]) continue;
      const trend = trends[measure];
      const neverFalls = trend === undefined || (trend.falls === 0 && !isRestless(trend));
      changed++;
      if (isAsAtFirst) reset++;
      else if (neverFalls && measures[measure]?.kind === "number") return false;
    }
    return (reset > 1 && differing === 0) || (reset >= LEAST_RESET && reset >= changed / 2);
  }

  return {
    isRestart,
    noteStart({ values }) {
      first ??= values;
      values.forEach(
        (value, measure) => (dealt[measure] ||= (value ?? 0) !== (first?.[measure] ?? 0)),
      );
    },
  };
}
