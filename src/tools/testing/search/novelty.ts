import { mixIn } from "../../../math/mix.ts";
import type { Reading } from "./reading.ts";
import { REST, type Surveyor } from "./survey.ts";
import { bandOf, compare, isOneWay, isRestless, newTrend, widen, type Trend } from "./trend.ts";

/** Three hashes of a world, from the one that tells fewest worlds apart to the one that tells most. */
export interface Outline {
  /** Only what seldom changes and does not change back: the level, the lives, the score. */
  readonly stage: number;
  /** Roughly where everything is. */
  readonly sketch: number;
  /** Everything but clocks, which would make every world a new one. */
  readonly detail: number;
}

/** A hash of this many bits is a small integer, which sets and maps store without boxing. */
const SMALL = 0x3fffffff;

/** Brings the trends up to date with a reading, and with how it differs from an earlier one. */
export function learn(
  trends: Trend[],
  { isTally }: Surveyor,
  now: Reading,
  before: Reading | undefined,
): void {
  for (let measure = 0; measure < now.counts.length; measure++) {
    const total = now.totals[measure] ?? 0;
    const count = now.counts[measure] ?? 0;
    const trend = (trends[measure] ??= newTrend(total));
    if (count === 0 && !isTally(measure)) continue;
    widen(trend, total);
    // The bricks' total width falls with each brick that goes, but tells nothing that their number does not.
    if (before !== undefined && (isTally(measure) || before.counts[measure] === count)) {
      compare(trend, before.totals[measure] ?? 0, total);
    }
  }
}

/** Has this measure ever been seen to change of its own accord? */
export function isAlive(trend: Trend): boolean {
  return trend.rises + trend.falls > 0;
}

/** Hashes a reading in the light of the trends. */
export function outlineOf(
  trends: readonly Trend[],
  { isTally }: Surveyor,
  { totals, counts, patterns }: Reading,
): Outline {
  let stage = 0;
  let sketch = 0;
  let detail = 0;
  for (let measure = 0; measure < counts.length; measure++) {
    const trend = trends[measure];
    if (trend === undefined || counts[measure] === 0) continue;
    const total = totals[measure] ?? 0;
    const isSteady = isOneWay(trend);
    const isClock = isSteady && isRestless(trend) && !isTally(measure) && counts[measure] === 1;
    if (!isClock) detail = mixIn(detail + measure, patterns[measure] ?? 0);
    if (measure === REST || !isAlive(trend)) continue;
    sketch = mixIn(sketch + measure, bandOf(trend, total));
    if (isSteady && !isRestless(trend)) {
      stage = mixIn(stage + measure, trend.isWhole ? total : bandOf(trend, total));
    }
  }
  return { stage: stage & SMALL, sketch: mixIn(sketch, stage) & SMALL, detail: detail & SMALL };
}

/** Has any restless measure changed? In a program that has none, there is no telling that it has not. */
export function hasMoved(trends: readonly Trend[], before: Reading, after: Reading): boolean {
  const moves = (trend: Trend, measure: number): boolean =>
    isRestless(trend) && before.patterns[measure] !== after.patterns[measure];
  return trends.some(moves) || !trends.some(isRestless);
}
