import { stepsIn, TICK, type WorldEvent } from "../../../world/event.ts";
import { handsAfter, type Hands } from "../player/hands.ts";
import { spendStep, type Budget } from "./budget.ts";
import type { Position, Referee, Standing } from "./play.ts";

/** A play that is going on from a position. */
export interface Walk<W> extends Standing<W> {
  /** The last position that was marked, and what has happened since. */
  mark: Position<W>;
  events: WorldEvent[];
  steps: number;
  hands: Hands;
  /** The world before the last step. */
  previous: W;
}

/** Sets out from a position. */
export function walkFrom<W>(mark: Position<W>): Walk<W> {
  const { world, status, waits, hands } = mark;
  return { world, status, waits, hands, mark, events: [], steps: 0, previous: world };
}

/** Takes an event's steps, or as many as come before the play ends or the budget runs out. */
export function perform<W>(
  walk: Walk<W>,
  event: WorldEvent,
  referee: Referee<W>,
  budget: Budget,
): void {
  const wanted = Math.min(stepsIn(event), Math.ceil(budget.left / budget.price));
  if (wanted <= 0 || walk.status !== "playing") return;
  walk.events.push(wanted < stepsIn(event) ? { kind: "tick", count: wanted } : event);
  walk.hands = handsAfter(walk.hands, event);
  const single = event.kind === "tick" ? TICK : event;
  for (let left = wanted; left > 0 && isPlaying(walk); left--) {
    walk.previous = walk.world;
    walk.steps++;
    spendStep(budget);
    referee.step(walk, single);
  }
}

/** Has the play neither stopped nor found anything? */
export function isPlaying(standing: Standing<unknown>): boolean {
  return standing.status === "playing";
}

/** The position that a walk has reached. */
export function positionOf<W>(walk: Walk<W>): Position<W> {
  const { world, status, waits, hands, events } = walk;
  const { origin, history, depth } = walk.mark;
  // A copy has no spare room, which a list that was pushed to has, and histories are kept for long.
  const longer = { events: events.slice(), before: history };
  return { world, status, waits, hands, origin, history: longer, depth: depth + walk.steps };
}

/** Marks the position that a walk has reached, so that its next stretch starts there. */
export function markPosition<W>(walk: Walk<W>): Position<W> {
  walk.mark = positionOf(walk);
  walk.events = [];
  walk.steps = 0;
  return walk.mark;
}
