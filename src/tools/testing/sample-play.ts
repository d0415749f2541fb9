import type { KeyEvent } from "../../world/keys.ts";
import { seenBy, type AnyProgram } from "../../world/players/program.ts";
import { initialWorld } from "../../world/step.ts";
import { goalRules, searchOf, stepOf } from "./play.ts";
import { newBudget } from "./search/budget.ts";
import { createDice } from "./search/dice.ts";
import type { Measure } from "./search/features.ts";
import { runSearch } from "./search/search.ts";
import type { Trend } from "./search/trend.ts";

/** What a short search shows of a program. */
export interface PlaySample<W> {
  /** Worlds that differ from one another, in the order in which they were reached. */
  readonly worlds: readonly W[];
  readonly keys: readonly KeyEvent[];
  readonly measures: readonly (Measure & { readonly trend: Trend })[];
}

const MOST_WORLDS = 2000;

/** Searches for nothing, with the effort of this many steps. A handler that throws ends it early. */
export function samplePlay<W>(program: AnyProgram<W>, steps: number): PlaySample<W> {
  const dice = createDice(0);
  const config = searchOf(
    program,
    goalRules(program, () => false, stepOf(program)),
    { dice, budget: newBudget(undefined, steps) },
  );
  const worlds = [initialWorld(seenBy(program))];
  const { archive } = runSearch({
    ...config,
    onNode({ state, novelty }) {
      if (novelty !== "value" && (novelty === "none" || !dice.chance(0.02))) return;
      if (worlds.push(state.world) > MOST_WORLDS) worlds.splice(1 + dice.below(MOST_WORLDS), 1);
    },
  });
  const measures = (archive?.measures ?? []).flatMap((measure, index) => {
    const trend = archive?.trends[index];
    return trend === undefined ? [] : [{ ...measure, trend }];
  });
  return { worlds, keys: config.knownKeys, measures };
}
