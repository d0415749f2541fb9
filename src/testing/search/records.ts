import { weighted, type Dice } from "./dice.ts";
import { newLadder, pickHigh, type Ladder } from "./ladder.ts";
import { isAlive } from "./novelty.ts";
import type { Kept } from "./shelf.ts";
import { isOneWay, isRestless, type Trend } from "./trend.ts";

/**
 * An attempt to push one measure up, or down, as far as it goes. Nobody tells the search that
 * fewer bricks or a higher score is progress, so it tries every measure in both directions.
 */
export interface Climb<T extends Kept> {
  readonly measure: number;
  readonly sign: 1 | -1;
  readonly trend: Trend;
  readonly ladder: Ladder<T>;
}

/** A climb loses half its share of the effort after this many tries without a record. */
const PATIENCE = 60;

/** Starts two climbs for each measure that has come alive. */
export function addClimbs<T extends Kept>(climbs: Climb<T>[], trends: readonly Trend[]): void {
  let alive = 0;
  for (const trend of trends) if (isAlive(trend)) alive++;
  if (climbs.length === 2 * alive) return;
  trends.forEach((trend, measure) => {
    if (!isAlive(trend) || climbs.some((climb) => climb.measure === measure)) return;
    for (const sign of [1, -1] as const) climbs.push({ measure, sign, trend, ladder: newLadder() });
  });
}

/** Picks an item near some record, most often of a measure that looks like progress. */
export function pickNearRecord<T extends Kept>(
  dice: Dice,
  climbs: readonly Climb<T>[],
): T | undefined {
  if (climbs.length === 0) return undefined;
  return pickHigh(dice, weighted(dice, climbs, promiseOf).ladder);
}

function promiseOf({ trend, sign, ladder }: Climb<Kept>): number {
  return (likenessToProgress(trend, sign) * PATIENCE) / (PATIENCE + ladder.misses);
}

function likenessToProgress(trend: Trend, sign: number): number {
  if (!isOneWay(trend)) return 1;
  if (Math.sign(trend.rises - trend.falls) !== sign) return 0.25;
  return isRestless(trend) ? 3 : 16;
}
