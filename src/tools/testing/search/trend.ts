import { clamp } from "../../../math/range.ts";

/** How a measure has been seen to move. */
export interface Trend {
  least: number;
  greatest: number;
  /** In how many moves it rose, fell, and could have done either. */
  rises: number;
  falls: number;
  moves: number;
  /** How far it has moved in all: the rises less the falls, and the two together. */
  net: number;
  gross: number;
  isWhole: boolean;
  /** Has it never risen by more than one for each step? */
  hasUnitRises: boolean;
  /** Values this close together count as one. It is a power of two, so wider buckets hold narrower ones. */
  width: number;
}

const BUCKETS = 32;

export function newTrend(value: number): Trend {
  return {
    least: value,
    greatest: value,
    rises: 0,
    falls: 0,
    moves: 0,
    net: 0,
    gross: 0,
    isWhole: true,
    hasUnitRises: true,
    width: 2 ** -60,
  };
}

/** Takes note of a measure's value, and of its value one move before. */
export function learn(
  trend: Trend,
  value: number,
  before: number | undefined,
  steps: number,
): void {
  if (before !== undefined) trend.moves++;
  if (value === before) return;
  if (before !== undefined) {
    trend[value > before ? "rises" : "falls"]++;
    trend.net += value - before;
    trend.gross += Math.abs(value - before);
    trend.hasUnitRises &&= value - before <= steps;
  }
  trend.isWhole &&= Number.isInteger(value);
  trend.least = Math.min(trend.least, value);
  trend.greatest = Math.max(trend.greatest, value);
  while (trend.greatest - trend.least > 2 * BUCKETS * trend.width) trend.width *= 2;
}

/** The lower end of a value's bucket, for buckets this many times the usual width. */
export function bucketOf({ width, isWhole }: Trend, value: number, times = 1): number {
  return isWhole && width * times <= 1
    ? value
    : Math.floor(value / (width * times)) * width * times;
}

/**
 * The bucket of one coordinate of a position. Cells are nearly square, or in a long level every jump on the
 * spot would seem to reach new places. The rows of a grid stay apart.
 */
export function sideOf(trend: Trend, other: Trend, value: number): number {
  const isGrid = trend.isWhole && trend.width < 1;
  return bucketOf(
    trend,
    value,
    isGrid ? 2 : clamp((2 * other.width) / trend.width, 2, BUCKETS / 2),
  );
}

/** 1 if the measure nearly always rises, as a score does, -1 if it nearly always falls, and else 0. */
export function directionOf({ rises, falls }: Trend): number {
  return rises > 3 * falls ? 1 : falls > 3 * rises ? -1 : 0;
}

/** Does it change in most moves, as a clock or a ball does? */
export function isRestless({ rises, falls, moves }: Trend): boolean {
  return rises + falls > 0.3 * moves;
}
