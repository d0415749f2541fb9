import type { Dice } from "./dice.ts";
import { newLadder, pickHigh, placeOn } from "./ladder.ts";
import { hasMoved, learn, outlineOf } from "./novelty.ts";
import type { Position } from "./play.ts";
import type { Reading } from "./reading.ts";
import {
  addClimbs,
  noticeLevel,
  pickNearRecord,
  placeOnAll,
  recordSetBy,
  type Climb,
} from "./records.ts";
import { newShelf, pickNeglected, pickPromising, takeAny, type Shelf } from "./shelf.ts";
import { createSurveyor } from "./survey.ts";
import type { Trend } from "./trend.ts";

/** How new a world is to the search. A milestone set a record or reached a stage. */
export type Novelty = "milestone" | "new" | "variation" | "known";

/** A position, with the reading of its world and how new that was. */
export interface Sighting<W> {
  readonly position: Position<W>;
  readonly reading: Reading;
  readonly novelty: Novelty;
}

/** A position that the search may resume from. */
export interface Entry<W> extends Sighting<W> {
  picks: number;
}

/** The ways to choose an entry. Each suits some programs, so the search takes turns among them. */
export type Strategy = "progress" | "record" | "stage" | "sketch" | "detail" | "untried";

/** The worlds that a search has reached and found worth keeping. */
export interface Archive<W> {
  readonly read: (position: Position<W>) => Reading;
  /** Says how new a position is, and keeps it if it is new and play can go on from it. */
  readonly offer: (
    position: Position<W>,
    now: Reading,
    before: Reading | undefined,
    isOpen: boolean,
  ) => Novelty;
  readonly pick: (strategy: Strategy) => Entry<W> | undefined;
  /** The entry that last set a record in what looks like progress. */
  readonly lastRecord: () => Entry<W> | undefined;
  /** The entry that last set a record in anything but a clock. */
  readonly frontier: () => Entry<W> | undefined;
  /** Has whatever usually moves, such as a ball, moved between two readings? */
  readonly hasMoved: (before: Reading, after: Reading) => boolean;
}

/** These bound the memory, however long the search and however large the worlds. */
const MOST_ENTRIES = 16_000;
const MOST_PARTS = 1_000_000;
const MOST_HASHES = 100_000;
const MOST_STAGES = 10_000;
/** Thinning spares the newest few worlds on each of the top few shelves. */
const SPARED = 4;

/** Makes an empty archive. */
export function createArchive<W>(
  dice: Dice,
  hasClock: boolean,
  progress?: (world: W) => number,
): Archive<W> {
  const surveyor = createSurveyor();
  const trends: Trend[] = [];
  const climbs: Climb<Entry<W>>[] = [];
  const hinted = newLadder<Entry<W>>();
  const stageWithKey = new Map<number, Shelf<Entry<W>>>();
  const [sketchesSeen, detailsSeen] = [new Set<number>(), new Set<number>()];
  const [sketches, details] = [newShelf<Entry<W>>(0), newShelf<Entry<W>>(0)];
  let stages: Shelf<Entry<W>>[] = [];
  let load = 0;
  let untried: Entry<W>[] = [];
  let frontier: Entry<W> | undefined;
  let lastRecord: Entry<W> | undefined;

  function offer(
    position: Position<W>,
    reading: Reading,
    before: Reading | undefined,
    isOpen: boolean,
  ): Novelty {
    learn(trends, surveyor, reading, before);
    addClimbs(climbs, trends, surveyor.isTally);
    const { stage, sketch, detail } = outlineOf(trends, surveyor, reading);
    const height = progress?.(position.world) ?? -Infinity;
    const [isNewSketch, isNewDetail] = [see(sketchesSeen, sketch), see(detailsSeen, detail)];
    const record = height > hinted.record ? "progress" : recordSetBy(climbs, reading);
    const isMilestone = record === "progress" || (isNewSketch && !stageWithKey.has(stage));
    // On a paused or losing screen, another key held down is nothing to build on.
    const isAtRest = hasClock && before !== undefined && !hasMoved(trends, before, reading);
    const isNew = record !== undefined || (isNewSketch && !isAtRest);
    const novelty = isMilestone ? "milestone" : isNew ? "new" : isNewDetail ? "variation" : "known";
    if (novelty === "known" || !isOpen) return novelty;

    const entry: Entry<W> = { position, reading, novelty, picks: 0 };
    placeOn(hinted, entry, height);
    details.items.push(entry);
    untried.push(entry);
    if (record === "progress" || record === "survival") lastRecord = entry;
    if (record === "progress" || record === "other") frontier = entry;
    if (novelty !== "variation") {
      sketches.items.push(entry);
      shelveAtStage(entry, stage);
      if (record === "progress" && before !== undefined) noticeLevel(climbs, before, reading);
      placeOnAll(climbs, entry, reading);
    }
    load += loadOf(entry);
    if (load > 1) thin();
    return novelty;
  }

  function shelveAtStage(entry: Entry<W>, stage: number): void {
    if (stageWithKey.size === MOST_STAGES) stageWithKey.clear();
    const shelf = stageWithKey.get(stage) ?? newShelf(stage);
    if (shelf.items.push(entry) > 1) return;
    stageWithKey.set(stage, shelf);
    stages.push(shelf);
  }

  /** Forgets about half of the entries, but none at the frontier. */
  function thin(): void {
    const ladders = [hinted, ...climbs.map((climb) => climb.ladder)];
    const tops = [stages, ...ladders.map((ladder) => ladder.rungs)].flatMap((all) =>
      all.slice(-SPARED),
    );
    const spared = new Set(tops.flatMap(({ items }) => [items[0], ...items.slice(-SPARED)]));
    // A world is never found new twice, so one that is dropped untried may be a way that is lost for good.
    if (untried.length < details.items.length / 3) for (const entry of untried) spared.add(entry);
    const survives = (entry: Entry<W>): boolean =>
      (spared.has(entry) && spared.size * loadOf(entry) < 0.5) || dice.chance(ODDS[entry.novelty]);
    const kept = new Set(details.items.filter(survives));
    const keep = (shelf: Shelf<Entry<W>>): boolean =>
      (shelf.items = shelf.items.filter((entry) => kept.has(entry))).length > 0;
    [details, sketches].forEach(keep);
    untried = untried.filter((entry) => kept.has(entry));
    stages = stages.filter(keep);
    for (const ladder of ladders) ladder.rungs = ladder.rungs.filter(keep);
    load = details.items.reduce((sum, entry) => sum + loadOf(entry), 0);
  }

  function pick(strategy: Strategy): Entry<W> | undefined {
    if (sketches.items.length === 0) return undefined;
    switch (strategy) {
      case "progress":
        return pickHigh(dice, hinted);
      case "record":
        return pickNearRecord(dice, climbs);
      case "stage":
        return pickPromising(dice, pickPromising(dice, stages).items);
      case "sketch":
        return pickNeglected(dice, sketches.items);
      case "detail":
        return pickNeglected(dice, details.items);
      case "untried":
        return takeAny(dice, untried) ?? pickNeglected(dice, details.items);
    }
  }

  /** A deadline that has been open for long is as worth pursuing as a high score. */
  function read({ world, waits }: Position<W>): Reading {
    return surveyor.read(waits.length === 0 ? world : { world, waits: Object.assign({}, waits) });
  }

  return {
    read,
    offer,
    pick,
    lastRecord: () => lastRecord,
    frontier: () => frontier,
    hasMoved: (before, after) => hasMoved(trends, before, after),
  };
}

/** The chance that an entry survives a thinning. */
const ODDS = { milestone: 0.7, new: 0.5, variation: 0.4, known: 0 };

/** The share of a full archive that an entry takes up. */
function loadOf({ reading }: Entry<unknown>): number {
  return Math.max(1 / MOST_ENTRIES, reading.size / MOST_PARTS);
}

/** Adds a hash to a set, and says whether it was new. */
function see(seen: Set<number>, hash: number): boolean {
  if (seen.size === MOST_HASHES) seen.clear();
  return seen.size < seen.add(hash).size;
}
