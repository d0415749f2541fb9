// What a long play climbed on its way: a score, a level, the gates of a lap.
import { singleSteps } from "../../../world/event.ts";
import type { Rules } from "../play.ts";
import type { Script } from "../script.ts";
import { createReader, PLAIN_KINDS, type Features, type Measure } from "../search/features.ts";
import { directionOf, learn, newTrend, type Trend } from "../search/trend.ts";

/** Measures how far any play has come along the way that one play went. */
export interface Ladder {
  readonly read: (world: unknown) => Features;
  /** What is gained between two worlds. That one play gained 1 in all. */
  readonly gainOf: (before: Features, after: Features) => number;
}

/** A measure that the play pushed one way. */
interface Rail {
  readonly measure: number;
  readonly sign: number;
  /** How many steps pushed it, and how far in all. */
  readonly gains: number;
  readonly total: number;
  /** Does it go back now and then, as the next gate does with each lap? That is no loss. */
  readonly comesRound: boolean;
  /** The most that counts, times the sign. A count of splashes could be raised for ever. */
  readonly top: number;
}

/** What came more cheaply than this, as a count of strokes does, is a poor sign of getting on. */
const LEAST_EVENTS_PER_GAIN = 8;
/** What only falls, and no more often than this, may well be the player's lives. */
const MOST_LIVES = 3;

/** The ladder of a play, unless it pushed nothing one way. */
export function ladderOf<W>(rules: Rules<W>, { origin, events }: Script<W>): Ladder | undefined {
  const [measures, trends]: [Measure[], Trend[]] = [[], []];
  const read = createReader(measures);
  let state = rules.begin(origin);
  let last = read(state.world);
  for (const event of singleSteps(events)) {
    state = rules.step(state, event);
    const before = last.values;
    last = read(state.world);
    last.values.forEach((value, at) => {
      if (value !== undefined) learn((trends[at] ??= newTrend(value)), value, before[at], 1);
    });
  }

  const all = trends.flatMap((trend, at) =>
    PLAIN_KINDS.includes(measures[at]?.kind) ? railsFor(trend, at) : [],
  );
  const dear = all.filter(({ gains }) => gains * LEAST_EVENTS_PER_GAIN <= events.length);
  const rails = dear.length > 0 ? dear : all.filter(({ comesRound }) => !comesRound);
  const gainOf = (before: Features, after: Features): number =>
    rails.reduce((sum, rail) => sum + gainOn(rail, before, after), 0) / rails.length;
  return rails.length > 0 ? { read, gainOf } : undefined;
}

function railsFor(trend: Trend, measure: number): readonly Rail[] {
  const sign = directionOf(trend);
  const [gains, losses] = sign > 0 ? [trend.rises, trend.falls] : [trend.falls, trend.rises];
  if (sign === 0 || (sign < 0 && losses === 0 && gains <= MOST_LIVES)) return [];
  const total = (trend.gross + sign * trend.net) / 2;
  const top = (sign > 0 ? trend.greatest : -trend.least) + total / 2;
  return [{ measure, sign, gains, total, comesRound: losses > 0, top }];
}

function gainOn(rail: Rail, before: Features, after: Features): number {
  const [from, to] = [before.values[rail.measure], after.values[rail.measure]];
  if (from === undefined || to === undefined) return 0;
  const gain = Math.min(rail.top, to * rail.sign) - Math.min(rail.top, from * rail.sign);
  return (rail.comesRound ? Math.max(0, gain) : gain) / rail.total;
}
