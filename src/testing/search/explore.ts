// Random play alone seldom gets far: it loses the ball within seconds. So the search keeps an
// archive of the worlds that it has reached, and again and again resumes from a promising one.
// Worlds are immutable, which makes going back to one free.
import { pickStyle } from "../player/style.ts";
import type { Sighting } from "./archive.ts";
import { spendEffort } from "./budget.ts";
import { planFor, type Departure } from "./plan.ts";
import type { Outcome, Quest } from "./quest.ts";
import { fingerprintOf } from "./reading.ts";
import { createScout, type Scout } from "./scout.ts";

/** What the search has to remember between one spell of play and the next. */
interface Expedition<W> {
  readonly quest: Quest<W>;
  readonly scout: Scout<W>;
  /** The positions in which every key has been tried. */
  readonly swept: WeakSet<object>;
  runs: number;
  /** Runs that took no step, as when a game stops at once. */
  idleRuns: number;
  longest: Sighting<W> | undefined;
  stepsOnKeys: number;
  sweepsInVain: number;
  stepsOnDeadlines: number;
}

/** Starting a play costs about as much as this many steps. */
const STEPS_PER_START = { one: 1, seeded: 4, generated: 12 };
const MOST_IDLE_RUNS = { one: 1000, seeded: 1000, generated: 10_000 };
/** Trying every key gets this share of the steps while it finds new ones, and then much less. */
const SHARE_FOR_KEYS = { fruitful: 0.4, fruitless: 0.03 };
const MOST_SWEEPS_IN_VAIN = 12;
const SHARE_FOR_DEADLINES = { urgent: 0.5, routine: 0.2 };
/** A small program has shown all its worlds once this long has passed, and thrice as long as the last took. */
const STEPS_WITHOUT_NEWS = 20_000;

/** Plays a program until the referee finds something, something throws, or the budget runs out. */
export function explore<W>(quest: Quest<W>): Outcome<W> {
  const { program, player, dice, starts } = quest;
  const scout = createScout(quest);
  const hasClock = program.onTick !== undefined;
  const hasProgress = quest.progress !== undefined;
  const plan = planFor({ hasClock, hasInput: player.hasInput, hasProgress, starts });
  const counts = { runs: 0, idleRuns: 0, stepsOnKeys: 0, sweepsInVain: 0, stepsOnDeadlines: 0 };
  const trip: Expedition<W> = { quest, scout, swept: new WeakSet(), longest: undefined, ...counts };
  try {
    do run(trip, trip.runs === 0 ? "onward" : dice.oneOf(plan));
    while (!scout.hasFound() && quest.budget.left > 0 && !isExhausted(trip));
  } catch (thrown) {
    return { runs: trip.runs, find: { kind: "thrown", script: scout.lastScript(), thrown } };
  }
  const find = scout.hasFound()
    ? ({ kind: "found", script: scout.lastScript() } as const)
    : undefined;
  return { runs: trip.runs, find };
}

/** Plays one spell. */
function run<W>(trip: Expedition<W>, departure: Departure): void {
  const { scout, quest } = trip;
  const { budget, dice, player, program } = quest;
  const stepsBefore = budget.steps;
  trip.runs++;
  let at = depart(trip, departure);
  if (scout.isOpen(at)) discoverKeys(trip, at);
  if (scout.hasFound()) return;
  if (scout.isOpen(at) && (player.hasInput || program.onTick !== undefined)) {
    at = scout.play(at, pickStyle(dice, program.onTick !== undefined));
  }
  at = meetDeadlines(trip, at);
  if (departure === "onward") trip.longest = at;
  trip.idleRuns = budget.steps === stepsBefore ? trip.idleRuns + 1 : 0;
}

function depart<W>(trip: Expedition<W>, departure: Departure): Sighting<W> {
  const { scout, longest, quest } = trip;
  if (departure === "onward") {
    if (longest !== undefined && scout.isOpen(longest) && isWorthFollowing(quest, longest)) {
      return longest;
    }
  } else if (departure !== "fresh") {
    const entry = scout.archive.pick(departure);
    if (entry !== undefined) return entry;
  }
  spendEffort(quest.budget, STEPS_PER_START[quest.starts]);
  return scout.begin();
}

/** Where starts differ, many plays are followed a little way and a few a long way. */
function isWorthFollowing<W>({ starts, dice }: Quest<W>, { position }: Sighting<W>): boolean {
  return starts === "one" || !dice.chance(25 / (position.depth + 200));
}

/** Tries every key in this world, if it is a new kind of world and there are steps to spare. */
function discoverKeys<W>(trip: Expedition<W>, at: Sighting<W>): void {
  const { scout, swept, quest } = trip;
  const { budget, player } = quest;
  if (player.keyboard?.isUncharted !== true || swept.has(at.position)) return;
  const share = SHARE_FOR_KEYS[trip.sweepsInVain < MOST_SWEEPS_IN_VAIN ? "fruitful" : "fruitless"];
  const allowance = budget.steps * (at.novelty === "milestone" ? share : share / 2);
  if (trip.stepsOnKeys > allowance) return;
  swept.add(at.position);
  const stepsBefore = budget.steps;
  const hasLearnt = player.keyboard.discover(at.position.hands, (events) =>
    scout.hasFound() || budget.left <= 0 ? 0 : fingerprintOf(scout.follow(at, events).reading),
  );
  trip.sweepsInVain = hasLearnt ? 0 : trip.sweepsInVain + 1;
  trip.stepsOnKeys += budget.steps - stepsBefore;
}

/** Gives an open deadline its extra ticks: always after the last spell, and as often as is affordable before. */
function meetDeadlines<W>(trip: Expedition<W>, at: Sighting<W>): Sighting<W> {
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

/** Is there nothing left to find, whatever is left of the budget? */
function isExhausted<W>({ quest, scout, longest, idleRuns }: Expedition<W>): boolean {
  const { budget, player, starts } = quest;
  if (idleRuns >= MOST_IDLE_RUNS[starts]) return true;
  if (starts !== "one") return false;
  if (!player.hasInput && (idleRuns > 0 || longest === undefined || !scout.isOpen(longest))) {
    return true;
  }
  const isStale = budget.steps > 4 * scout.lastNews() + STEPS_WITHOUT_NEWS;
  return budget.isDefault && player.hasFewMoves && isStale;
}
