// What the methods share: how each measure moves, which values have been seen, and who holds each record.
import { mixIn } from "../../../math/mix.ts";
import type { Measure } from "./features.ts";
import type { Node } from "./node.ts";
import { bucketOf, directionOf, isRestless, learn, newTrend, sideOf, type Trend } from "./trend.ts";

/** A measure, and the way to push it. */
export interface Objective<S, E> {
  readonly measure: number;
  readonly sign: 1 | -1;
  /** The best value of the measure times the sign, in a state from which play can go on. */
  record: number;
  best: Node<S, E> | undefined;
  /** Some of those that held the record before, oldest first. */
  readonly earlier: Node<S, E>[];
  /** How many moves the search had made when the record was set. */
  setAt: number;
  /** How many times the record has been broken. */
  records: number;
}

export interface Archive<S, E> {
  readonly measures: Measure[];
  readonly trends: readonly (Trend | undefined)[];
  readonly objectives: readonly Objective<S, E>[];
  /** Each is told of every node from which play can go on. */
  readonly listeners: ((node: Node<S, E>) => void)[];
  /** Learns from a node, and sets its novelty. A neutral move teaches nothing of which way measures go. */
  readonly add: (
    node: Node<S, E>,
    from: Node<S, E> | undefined,
    isOpen: boolean,
    isNeutral: boolean,
  ) => void;
  /** Strikes out the records that such nodes hold. */
  readonly strikeOut: (isVoid: (node: Node<S, E>) => boolean) => void;
  /** The key of the cell that one measure puts a node in. A position's x and y make one cell. */
  readonly cellOf: (node: Node<S, E>, measure: number) => number | undefined;
  /** How likely pushing a measure this way is to be progress, from 0 to a few. */
  readonly promiseOf: (objective: Objective<S, E>) => number;
  /** Does this measure only count time or moves? */
  readonly isClock: (measure: number) => boolean;
  /** Is a gain in this objective seldom lost again, as a point is? */
  readonly isLasting: (objective: Objective<S, E>) => boolean;
  /** How many records all objectives of any promise have set, a position's among them. */
  readonly advances: () => number;
  /** Are states being told apart by all their parts? Counters, and parts that hardly repeat, are left out. */
  readonly isExact: () => boolean;
}

/** The hashes that one part of the states has had, and how many moves changed it. */
interface Part {
  readonly seen: Set<number>;
  changes: number;
}

/** The first measure is a play's length in steps. Hints come next. */
export const STEPS = 0;
/** A part with more values than this makes every state look new. So, sooner, does a list of past moves. */
const MOST_VALUES = 4000;
const MOST_LOGS = 200;
const LEAST_PROMISE = 0.3;
const MOST_EARLIER = 8;
const MOST_HASHES = 60_000;
const MOVES_TO_JUDGE = 100;
/** A hash of this many bits is a small integer, which sets and maps store without boxing. */
const SMALL = 0x3fffffff;

export function createArchive<S, E>(
  hints: number,
  hasClock: boolean,
  isRelevant?: (path: string) => boolean,
): Archive<S, E> {
  const measures = Array.from({ length: 1 + hints }, (): Measure => ({ path: "", kind: "hint" }));
  const trends: (Trend | undefined)[] = [];
  const objectives: Objective<S, E>[] = [];
  const objectivesOf: (readonly Objective<S, E>[] | undefined)[] = [];
  const listeners: Archive<S, E>["listeners"] = [];
  const [cells, wholes] = [new Set<number>(), new Set<number>()];
  const parts: (Part | undefined)[] = [];
  let [advances, moves] = [0, 0];

  function cellOf({ values }: Node<S, E>, measure: number): number | undefined {
    const [value, trend] = [values[measure], trends[measure]];
    if (value === undefined || trend === undefined) return undefined;
    const partner = measures[measure]?.partner ?? -1;
    const [y, down] = partner < 0 ? [] : [values[partner], trends[partner]];
    if (y === undefined || down === undefined) return keyOf(measure, bucketOf(trend, value));
    return keyOf(keyOf(measure, sideOf(trend, down, value)), sideOf(down, trend, y));
  }

  function add(
    node: Node<S, E>,
    from: Node<S, E> | undefined,
    isOpen: boolean,
    isNeutral: boolean,
  ): void {
    const { values } = node;
    for (let measure = 0; measure < values.length; measure++) {
      const value = values[measure];
      if (value === undefined) continue;
      const before = from?.values[measure];
      const trend = (trends[measure] ??= newTrend(value));
      if (node.partsRead > 0)
        learn(trend, value, isNeutral ? undefined : before, node.steps - (from?.steps ?? 0));
      if (value === before) continue;
      if (measure !== STEPS) node.isStill = false;
      if (measure !== STEPS && isNew(cells, keyOf(measure, bucketOf(trend, value))))
        node.novelty = "value";
      if (!isOpen || node.hasLost) continue;
      for (const objective of (objectivesOf[measure] ??= newObjectives(measure))) {
        if (value * objective.sign <= objective.record) continue;
        objective.setAt = moves;
        objective.records++;
        if (promiseOf(objective) >= LEAST_PROMISE) advances++;
        objective.record = value * objective.sign;
        if (objective.best && objective.earlier.push(objective.best) > MOST_EARLIER)
          objective.earlier.shift();
        objective.best = node;
      }
    }
    judgeParts(node, from);
    if (isOpen) for (const listener of listeners) listener(node);
  }

  function newObjectives(measure: number): readonly Objective<S, E>[] {
    const both = ([1, -1] as const).map((sign) => ({
      measure,
      sign,
      record: -Infinity,
      best: undefined,
      earlier: [],
      setAt: 0,
      records: 0,
    }));
    objectives.push(...both);
    return both;
  }

  function judgeParts(node: Node<S, E>, from: Node<S, E> | undefined): void {
    let whole = 0;
    if (node.partsRead > 0) moves++;
    for (let measure = 0; measure < node.hashes.length; measure++) {
      const hash = node.hashes[measure];
      if (hash === undefined) continue;
      const part = (parts[measure] ??= { seen: new Set(), changes: 0 });
      const hasChanged = hash !== from?.hashes[measure];
      if (hasChanged) node.isStill = false;
      if (hasChanged) part.changes++;
      if (isLeftOut(part, measure)) continue;
      if (hasChanged && isNew(part.seen, hash) && node.novelty === "none") node.novelty = "part";
      whole = mixIn(whole + measure, hash);
    }
    if (isNew(wholes, whole & SMALL) && node.novelty === "none") node.novelty = "whole";
  }

  /** Would this part make every state look new, as a counter or a list of past moves does? */
  function isLeftOut({ seen, changes }: Part, measure: number): boolean {
    const trend = trends[measure];
    const isLog =
      seen.size > MOST_LOGS &&
      measures[measure]?.kind === "length" &&
      trend?.least !== trend?.greatest &&
      changes > moves / 3;
    return seen.size >= MOST_VALUES || isLog || isClock(measure);
  }

  function isClock(measure: number): boolean {
    const { kind, partner } = measures[measure] ?? {};
    // The x of a runner may rise on nearly every tick too, but it is how far they have come.
    const isLone = kind === "number" && partner === undefined;
    return measure === STEPS || (isLone && isCounter(trends[measure]));
  }

  function isLasting({ measure, sign }: Objective<S, E>): boolean {
    const trend = trends[measure];
    if (measure !== STEPS && measure <= hints) return sign > 0;
    return (
      trend !== undefined &&
      directionOf(trend) === sign &&
      trend.net * sign > trend.gross / 2 &&
      !isClock(measure) &&
      (PROMISE[measures[measure]?.kind ?? "hint"] ?? 0) > 0
    );
  }

  function promiseOf({ measure, sign, record, records }: Objective<S, E>): number {
    const trend = trends[measure];
    if (trend === undefined || records < 2 || measure === STEPS) return 0;
    if (measure <= hints) return sign > 0 ? 8 : 0;
    const { kind, path } = measures[measure] as Measure;
    // What has run out, as potions do, can go no lower.
    const weight =
      (PROMISE[kind] ?? 0.02) *
      (isRelevant?.(path) === true ? 4 : 1) *
      (sign < 0 && record === 0 ? 0.1 : 1);
    if (trend.rises + trend.falls === 0) return 0.02 * weight;
    const direction = directionOf(trend) * sign;
    if (direction < 0) return 0.02 * weight;
    if (direction === 0) return 0.3 * weight;
    return isClock(measure) ? weight * 0.03 * Number(hasClock) : weight;
  }

  return {
    measures,
    trends,
    objectives,
    listeners,
    add,
    strikeOut(isVoid) {
      for (const objective of objectives.filter(({ best }) => best && isVoid(best)))
        Object.assign(objective, { record: -Infinity, best: undefined, earlier: [] });
    },
    cellOf,
    promiseOf,
    isClock,
    isLasting,
    advances: () => advances,
    isExact: () => parts.every((part, measure) => !part || !isLeftOut(part, measure)),
  };
}

/** How well a node does by an objective. */
export function heightOf<S, E>({ values }: Node<S, E>, { measure, sign }: Objective<S, E>): number {
  return (values[measure] ?? -sign * Infinity) * sign;
}

/** A list's sums and extremes mostly repeat what its length says. */
const PROMISE: Partial<Record<Measure["kind"], number>> = {
  number: 1,
  flag: 1,
  length: 1,
  count: 0.5,
  filled: 0.3,
  sum: 0.1,
};

function isCounter(trend: Trend | undefined): boolean {
  if (trend === undefined || trend.moves < MOVES_TO_JUDGE || !isRestless(trend)) return false;
  // Undo and restart take a count of moves back, though less often than it rises.
  return (
    directionOf(trend) !== 0 ||
    (trend.isWhole && trend.width > 0.5 && trend.hasUnitRises && trend.rises > trend.falls)
  );
}

function keyOf(hash: number, value: number): number {
  return mixIn(hash, (value | 0) === value ? value : (value * 1e15) % 2 ** 32) & SMALL;
}

function isNew(seen: Set<number>, hash: number): boolean {
  if (seen.size === MOST_HASHES) seen.clear();
  return seen.size < seen.add(hash).size;
}
