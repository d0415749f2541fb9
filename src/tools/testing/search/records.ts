import { clamp } from "../../../math/range.ts";
import { weighted, type Dice } from "./dice.ts";
import { newLadder, pickHigh, placeOn, type Ladder } from "./ladder.ts";
import { isAlive } from "./novelty.ts";
import type { Reading } from "./reading.ts";
import type { Reached } from "./shelf.ts";
import { isOneWay, isRestless, type Trend } from "./trend.ts";

/**
 * An attempt to push one measure up, or down, as far as it goes. Nobody tells the search that
 * fewer bricks or a higher score is progress, so it tries every measure in both directions.
 */
export interface Climb<T extends Reached> {
  readonly measure: number;
  /** A tally that a world lacks stands at 0. Any other measure that it lacks has no height. */
  readonly isTally: boolean;
  readonly sign: 1 | -1;
  readonly trend: Trend;
  readonly ladder: Ladder<T>;
  /** Once a new level has put the bricks back, only worlds at that level count for fewest bricks. */
  level?: { readonly climb: Climb<T>; readonly height: number };
}

/** A climb loses half its share of the effort after this many tries without a record. */
const PATIENCE = 100;
const MANY_RECORDS = 10;

/** Starts two climbs for each measure that has come alive. */
export function addClimbs<T extends Reached>(
  climbs: Climb<T>[],
  trends: readonly Trend[],
  isTally: (measure: number) => boolean,
): void {
  let alive = 0;
  for (const trend of trends) if (isAlive(trend)) alive++;
  if (climbs.length === 2 * alive) return;
  trends.forEach((trend, measure) => {
    if (!isAlive(trend) || climbs.some((climb) => climb.measure === measure)) return;
    for (const sign of [1, -1] as const) {
      climbs.push({ measure, isTally: isTally(measure), sign, trend, ladder: newLadder() });
    }
  });
}

/** A record is in what looks like progress, in a clock that has to serve as that, in a mere clock, or in anything else. */
export type RecordKind = "progress" | "survival" | "clock" | "other";

/** The most telling kind of record that a reading sets, if it sets any. */
export function recordSetBy(
  climbs: readonly Climb<Reached>[],
  reading: Reading,
): RecordKind | undefined {
  let kind: RecordKind | undefined;
  for (const climb of climbs) {
    if (!isRecord(climb, reading)) continue;
    if (!isRestless(climb.trend)) return "progress";
    if (!isOneWay(climb.trend) || !isForwards(climb)) kind = kind === "survival" ? kind : "other";
    else kind = isOnlyProgress(climb, climbs) ? "survival" : (kind ?? "clock");
  }
  return kind;
}

/** Where one measure's record came with a setback in another, as at a new level, starts the other's climb again. */
export function noticeLevel<T extends Reached>(
  climbs: readonly Climb<T>[],
  before: Reading,
  now: Reading,
): void {
  const isProgress = (climb: Climb<T>): boolean => isForwards(climb) && !isRestless(climb.trend);
  const [level] = climbs
    .filter((climb) => isProgress(climb) && isOneWay(climb.trend) && isRecord(climb, now))
    .sort((one, other) => one.ladder.records - other.ladder.records);
  if (level === undefined) return;
  for (const climb of climbs) {
    const isSetback = heightOf(climb, now) < heightOf(climb, before) - 1;
    if (climb === level || !isProgress(climb) || !isSetback) continue;
    climb.level = { climb: level, height: heightOf(level, now) };
    Object.assign(climb.ladder, { rungs: [], record: -Infinity });
  }
}

/** Puts an item on every ladder that it is high enough for. */
export function placeOnAll<T extends Reached>(
  climbs: readonly Climb<T>[],
  item: T,
  reading: Reading,
): void {
  for (const climb of climbs) {
    if (isAtLevel(climb, reading)) placeOn(climb.ladder, item, heightOf(climb, reading));
  }
}

/** Picks an item near some record, most often of a measure that looks like progress. */
export function pickNearRecord<T extends Reached>(
  dice: Dice,
  climbs: readonly Climb<T>[],
): T | undefined {
  if (climbs.length === 0) return undefined;
  return pickHigh(dice, weighted(dice, climbs, promiseOf).ladder);
}

/** In a game with no score, the distance flown or the time survived has to serve. */
function isOnlyProgress(climb: Climb<Reached>, climbs: readonly Climb<Reached>[]): boolean {
  const likeness = likenessToProgress(climb);
  return climbs.every((other) => likenessToProgress(other) <= 2 * likeness);
}

function heightOf({ measure, isTally, sign }: Climb<Reached>, { totals, counts }: Reading): number {
  return isTally || (counts[measure] ?? 0) > 0 ? sign * (totals[measure] ?? 0) : -Infinity;
}

function isAtLevel({ level }: Climb<Reached>, reading: Reading): boolean {
  return level === undefined || heightOf(level.climb, reading) >= level.height;
}

function isRecord(climb: Climb<Reached>, reading: Reading): boolean {
  return heightOf(climb, reading) > climb.ladder.record && isAtLevel(climb, reading);
}

/** Is this the direction in which the measure most often moves? */
function isForwards({ trend, sign }: Climb<Reached>): boolean {
  return Math.sign(trend.rises - trend.falls) === sign;
}

function promiseOf(climb: Climb<Reached>): number {
  return (likenessToProgress(climb) * PATIENCE) / (PATIENCE + climb.ladder.misses);
}

/** Progress seldom changes, seldom goes back, and sets many records, which lives do not. */
function likenessToProgress(climb: Climb<Reached>): number {
  const { trend, ladder } = climb;
  const records = clamp(ladder.records, 1, MANY_RECORDS);
  if (!isOneWay(trend) && climb.level === undefined) return isRestless(trend) ? 1 : 1 + records / 2;
  if (!isForwards(climb)) return 0.25;
  return isRestless(trend) ? 12 : 1 + 16 * (records - 1);
}
