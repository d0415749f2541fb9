// The parts of a search that are systematic, not random. Each keeps to a share of the steps.
import { tapOf } from "../player/keyboard.ts";
import type { Sighting } from "./archive.ts";
import type { Expedition } from "./expedition.ts";
import { fingerprintOf } from "./reading.ts";

/** Trying every key gets much of the effort while that leads anywhere, and then little. */
const SHARE_FOR_KEYS = { fruitful: 0.5, fruitless: 0.03 };
const MOST_SWEEPS_IN_VAIN = 8;
const HEAD_START = 3000;
/** With nothing new for this long, a key that has not been tried is the best hope. */
const STEPS_UNTIL_STUCK = 300;
const SHARE_FOR_DEADLINES = { urgent: 0.4, routine: 0.1 };

/** Tries every key there is, where the last record was set or else here, if there are steps to spare. */
export function discoverKeys<W>(trip: Expedition<W>, here: Sighting<W>): void {
  const { scout, swept } = trip;
  const { budget, player } = trip.quest;
  if (player.keyboard?.isUncharted !== true) return;
  const frontier = scout.archive.frontier();
  const at = frontier === undefined || swept.has(frontier.position) ? here : frontier;
  const isPromising = at === frontier && trip.sweepsInVain < MOST_SWEEPS_IN_VAIN;
  const allowance = isPromising
    ? HEAD_START + budget.steps * SHARE_FOR_KEYS.fruitful
    : budget.steps * SHARE_FOR_KEYS.fruitless;
  const isStuck = budget.steps > scout.lastNews() + STEPS_UNTIL_STUCK;
  if (
    (trip.stepsOnKeys > allowance && !isStuck) ||
    swept.has(at.position) ||
    !scout.isOpen(at) ||
    at.novelty === "known"
  )
    return;
  swept.add(at.position);
  const stepsBefore = budget.steps;
  const hasLearnt = player.keyboard.discover(at.position.hands, (events) =>
    isOver(trip) ? undefined : fingerprintOf(scout.follow(at, events).reading),
  );
  const isFruitful = hasLearnt || scout.archive.frontier() !== frontier;
  trip.sweepsInVain = isFruitful ? 0 : trip.sweepsInVain + 1;
  trip.stepsOnKeys += budget.steps - stepsBefore;
}

/** Tries each key that is known to matter. Done for world after world, this solves a small puzzle outright. */
export function tryEachKey<W>(trip: Expedition<W>, at: Sighting<W>): void {
  for (const key of trip.quest.player.keyboard?.known ?? []) {
    if (!isOver(trip)) trip.scout.follow(at, tapOf(at.position.hands, key));
  }
}

/** Gives an open deadline its extra ticks: always after the last spell, and before as often as is affordable. */
export function meetDeadlines<W>(trip: Expedition<W>, at: Sighting<W>): Sighting<W> {
  const { budget, referee } = trip.quest;
  const owed = referee.ticksOwed(at.position);
  if (owed === 0) return at;
  const isUrgent = at.novelty === "milestone" || at.position.waits.some((wait = 0) => wait > owed);
  const allowance = budget.steps * SHARE_FOR_DEADLINES[isUrgent ? "urgent" : "routine"];
  if (trip.stepsOnDeadlines > allowance && budget.left > 0) return at;
  const stepsBefore = budget.steps;
  const settled = trip.scout.settle(at);
  trip.stepsOnDeadlines += budget.steps - stepsBefore;
  return settled;
}

/** Has the search found what it came for, or spent its budget? */
export function isOver<W>({ scout, quest }: Expedition<W>): boolean {
  return scout.hasFound() || quest.budget.left <= 0;
}
