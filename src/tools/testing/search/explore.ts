// Random play alone seldom gets far: it loses the ball within seconds. So the search keeps an
// archive of the worlds that it has reached, and again and again resumes from a promising one.
// Worlds are immutable, which makes going back to one free.
import { pickStyle } from "../player/style.ts";
import type { Sighting } from "./archive.ts";
import { spendEffort } from "./budget.ts";
import { discoverKeys, isOver, meetDeadlines, tryEachKey } from "./errands.ts";
import { newExpedition, type Expedition } from "./expedition.ts";
import { planFor, type Departure } from "./plan.ts";
import type { Outcome, Quest } from "./quest.ts";
import { createScout } from "./scout.ts";
import { extend, headOf, trailFrom } from "./trail.ts";

/** Starting a play costs about as much as this many steps. */
const STEPS_PER_START = { one: 1, seeded: 4, generated: 12 };
/** A seeded search outlasts `findPlay`'s loyalty to a seed whose game stops at once. */
const MOST_IDLE_RUNS = { one: 1000, seeded: 2000, generated: 10_000 };
/** With more keys than this, it takes too long to try each in every world. */
const FEW_KEYS = 12;
const STEPS_TO_MOVE = 16;
const SPELLS_REMEMBERED = 200;
/** A small program has shown all its worlds once this long has passed, and thrice as long as the last took. */
const STEPS_WITHOUT_NEWS = 20_000;

/** Plays a program until the referee finds something, something throws, or the budget runs out. */
export function explore<W>(quest: Quest<W>): Outcome<W> {
  const { program, player, starts } = quest;
  const scout = createScout(quest);
  const trip = newExpedition(quest, scout);
  const [hasClock, hasProgress] = [program.onTick !== undefined, quest.progress !== undefined];
  const plan = planFor({ hasClock, hasInput: player.hasInput, hasProgress, starts });
  try {
    do run(trip, nextDeparture(trip, plan));
    while (!isOver(trip) && !isExhausted(trip));
  } catch (thrown) {
    return { runs: trip.runs, find: { kind: "thrown", script: scout.lastScript(), thrown } };
  }
  if (!scout.hasFound()) return { runs: trip.runs, find: undefined };
  return { runs: trip.runs, find: { kind: "found", script: scout.lastScript() } };
}

function nextDeparture<W>(trip: Expedition<W>, plan: readonly Departure[]): Departure {
  if (trip.runs === 0) return "onward";
  const { dice } = trip.quest;
  const departure = dice.oneOf(plan);
  // Staying alive is not the way forward in every game. Where it is not, short tries do better.
  const isDoubtful = departure === "trail" && dice.chance(Math.min(0.7, trip.trailsInVain / 16));
  return isDoubtful ? "record" : departure;
}

/** Plays one spell. */
function run<W>(trip: Expedition<W>, departure: Departure): void {
  const { budget, player } = trip.quest;
  const stepsBefore = budget.steps;
  trip.runs++;
  const from = depart(trip, departure);
  if (!isOver(trip)) discoverKeys(trip, from);
  if (trip.scout.hasFound()) return;
  const keys = player.keyboard?.known.length ?? 0;
  if (departure === "untried" && keys > 0 && keys <= FEW_KEYS && player.hasFewMoves)
    tryEachKey(trip, from);
  else playOn(trip, departure, from);
  trip.idleRuns = budget.steps === stepsBefore ? trip.idleRuns + 1 : 0;
}

function playOn<W>(trip: Expedition<W>, departure: Departure, from: Sighting<W>): void {
  const { scout, trail } = trip;
  const { dice, player, program } = trip.quest;
  const hasClock = program.onTick !== undefined;
  const recordBefore = scout.archive.lastRecord();
  const canPlay = scout.isOpen(from) && (player.hasInput || hasClock);
  const end = canPlay ? scout.play(from, pickStyle(dice, hasClock, trip.peril)) : from;
  if (canPlay)
    trip.peril += (Number(end.position.status === "stopped") - trip.peril) / SPELLS_REMEMBERED;
  const hasSetRecord = scout.archive.lastRecord() !== recordBefore;
  meetDeadlines(trip, end);
  if (departure === "onward") trip.longest = end;
  if (departure !== "trail" || trail === undefined) return;
  if (hasSetRecord) trip.trailsInVain = 0;
  const steps = end.position.depth - from.position.depth;
  // Some games never stop, but sit still on their losing screen.
  const isStill = steps >= STEPS_TO_MOVE && !scout.archive.hasMoved(from.reading, end.reading);
  const isStuck = isStill || (end.novelty === "known" && from.novelty === "known");
  extend(trail, dice, { end, steps, hasSetRecord, isDeadEnd: isStuck || !scout.isOpen(end) });
}

function depart<W>(trip: Expedition<W>, departure: Departure): Sighting<W> {
  const { scout, longest, quest } = trip;
  switch (departure) {
    case "fresh":
      spendEffort(quest.budget, STEPS_PER_START[quest.starts]);
      return scout.begin();
    case "onward":
      return longest && scout.isOpen(longest) && isWorthFollowing(quest, longest)
        ? longest
        : depart(trip, "fresh");
    case "trail":
      return headOf(trip.trail) ?? startTrail(trip);
    default:
      return scout.archive.pick(departure) ?? depart(trip, "fresh");
  }
}

function startTrail<W>(trip: Expedition<W>): Sighting<W> {
  const { progress, dice } = trip.quest;
  const start = depart(trip, progress !== undefined && dice.chance(0.8) ? "progress" : "record");
  trip.trail = trailFrom(start);
  trip.trailsInVain++;
  return start;
}

/** Where starts differ, many plays are followed a little way and a few a long way. */
function isWorthFollowing<W>({ starts, dice }: Quest<W>, { position }: Sighting<W>): boolean {
  return starts === "one" || !dice.chance(25 / (position.depth + 200));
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
