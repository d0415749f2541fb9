import { mixIn } from "../../../math/mix.ts";

/**
 * A world boiled down to a few measures, such as its score, its number of bricks and their total
 * health. Each list has one place for each measure, and may stop short of those the world lacks.
 */
export interface Reading {
  /** The total of all the parts that a measure covers: one score, or the health of every brick. */
  readonly totals: number[];
  /** How many parts that was. */
  readonly counts: number[];
  /** A hash of those parts and their places, which tells apart two boards with the same totals. */
  readonly patterns: number[];
  /** How many parts the whole world has. */
  size: number;
}

/** Fractions that differ by less than one part in this many have the same pattern. */
const PRECISION = 4096;

/** The reading of nothing. */
export function emptyReading(): Reading {
  return { totals: [], counts: [], patterns: [], size: 0 };
}

/** Adds one part of a world to a measure. `place` says where in the world the part was. */
export function note(reading: Reading, measure: number, amount: number, place: number): void {
  const digits = (amount | 0) === amount ? amount : (amount * PRECISION) | 0;
  add(reading, measure, amount, 1, mixIn(place, digits));
}

/** Adds the reading of a part of a world to that of the whole. */
export function include(reading: Reading, part: Reading): void {
  reading.size += part.size;
  for (let measure = 0; measure < part.counts.length; measure++) {
    const count = part.counts[measure] ?? 0;
    if (count === 0) continue;
    add(reading, measure, part.totals[measure] ?? 0, count, part.patterns[measure] ?? 0);
  }
}

function add(reading: Reading, measure: number, total: number, count: number, hash: number): void {
  const { totals, counts, patterns } = reading;
  while (counts.length <= measure) {
    totals.push(0);
    counts.push(0);
    patterns.push(0);
  }
  totals[measure] = (totals[measure] ?? 0) + total;
  counts[measure] = (counts[measure] ?? 0) + count;
  patterns[measure] = ((patterns[measure] ?? 0) + hash) | 0;
}

/** A hash of the whole reading. */
export function fingerprintOf({ patterns }: Reading): number {
  return patterns.reduce(
    (hash, pattern, measure) => (pattern === 0 ? hash : mixIn(hash + measure, pattern)),
    0,
  );
}
