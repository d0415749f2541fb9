import type { Archive, Objective } from "./archive.ts";
import { weighted, type Dice } from "./dice.ts";

/** Shares one method's effort among the objectives. */
export interface Bandit<S, E> {
  readonly pick: () => Objective<S, E> | undefined;
  readonly charge: (objective: Objective<S, E>, effort: number) => void;
}

/** The effort that an objective gets before it is expected to have set a record. */
const PATIENCE = 3000;
/** Any record of the first so many moves came easily. */
const EARLY = 200;

/**
 * A record that was set late in the search was hard to set, and is likely to be a frontier, where an
 * early one is a limit such as the edge of the screen. An objective loses favour as effort on it is wasted.
 */
export function createBandit<S, E>(
  archive: Archive<S, E>,
  dice: Dice,
  suitabilityOf: (objective: Objective<S, E>) => number = () => 1,
): Bandit<S, E> {
  const arms = new Map<Objective<S, E>, { wasted: number; record: number }>();
  const holders = new Map<unknown, number>();

  function weightOf(objective: Objective<S, E>): number {
    const arm = arms.get(objective);
    // A clock sets records for ever, so its records earn it nothing.
    if (arm !== undefined && objective.record > arm.record && !archive.isClock(objective.measure)) {
      [arm.record, arm.wasted] = [objective.record, arm.wasted / 4];
    }
    const hope = PATIENCE / (PATIENCE + (arm?.wasted ?? 0));
    // Objectives whose records one move set are probably one and the same.
    return (
      (suitabilityOf(objective) * archive.promiseOf(objective) * hope * (EARLY + objective.setAt)) /
      Math.sqrt(holders.get(objective.best) ?? 1)
    );
  }

  return {
    pick() {
      holders.clear();
      for (const { best } of archive.objectives) holders.set(best, (holders.get(best) ?? 0) + 1);
      return weighted(dice, archive.objectives, weightOf) ?? archive.objectives[0];
    },
    charge(objective, effort) {
      const { wasted = 0, record = objective.record } = arms.get(objective) ?? {};
      arms.set(objective, { wasted: wasted + effort, record });
    },
  };
}
