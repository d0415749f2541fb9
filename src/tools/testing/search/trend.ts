/** How one measure of the world has behaved so far. It is all that the search knows of a game. */
export interface Trend {
  low: number;
  high: number;
  isWhole: boolean;
  /** How often it was compared with an earlier reading, and how often it had risen or fallen. */
  comparisons: number;
  rises: number;
  falls: number;
}

/** Whole numbers in a range this small are all told apart: grid cells, lives, a menu's choice. */
const FEW = 24;
/** Any other range is cut into between this many bands and half as many. */
const BANDS = 12;
/** Bricks only go, except when a level starts, and still count as going one way. */
const MOST_REVERSALS = 0.2;
const MOST_CHANGES_OF_A_MILESTONE = 0.5;

/** The trend of a measure that has been read once. */
export function newTrend(value: number): Trend {
  return { low: value, high: value, isWhole: true, comparisons: 0, rises: 0, falls: 0 };
}

/** Takes a value into the range. */
export function widen(trend: Trend, value: number): void {
  if (value < trend.low) trend.low = value;
  if (value > trend.high) trend.high = value;
  trend.isWhole &&= Number.isInteger(value);
}

/** Counts a change, or the lack of one. */
export function compare(trend: Trend, before: number, after: number): void {
  trend.comparisons++;
  if (after > before) trend.rises++;
  if (after < before) trend.falls++;
}

/** Does it nearly always change in the same direction, as a score, lives or a clock do? */
export function isOneWay({ rises, falls }: Trend): boolean {
  return Math.min(rises, falls) < MOST_REVERSALS * (rises + falls);
}

/** Does it change most of the time, as a ball's place or a clock does? */
export function isRestless({ rises, falls, comparisons }: Trend): boolean {
  return rises + falls > MOST_CHANGES_OF_A_MILESTONE * comparisons;
}

/** Which band of its range a value is in. The bands fit the range, so units do not matter. */
export function bandOf({ low, high, isWhole }: Trend, value: number): number {
  const range = high - low;
  if (range === 0 || (isWhole && range <= FEW)) return value;
  // A power of two stays the same while the range creeps, so old worlds do not seem new.
  let width = 1;
  while (width * BANDS < range) width *= 2;
  while (width * BANDS >= range * 2) width /= 2;
  return Math.floor(value / width);
}
