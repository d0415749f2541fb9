// The passes that leave events out.
import { checksumOf } from "../../../values/checksum.ts";
import { countSteps, singleSteps } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { startingWorld } from "../../../world/simulate.ts";
import { stepOf } from "../play.ts";
import { isJoinOrLeave, unnamed, type Origin } from "../script.ts";
import type { Pass, Shrinking } from "./shrink.ts";

/** Trying every pair, or looking at every world, is affordable only in a play this short. */
export const MOST_EVENTS_FOR_PAIRS = 50;
const MOST_STEPS_FOR_DETOURS = 30_000;
const EXTRA_TICKS = 200;
/** A program that is typed at has a hundred kinds of event, which would use up the budget. */
const MOST_KINDS = 10;

/** Tries the last event alone, then the last two, four and so on. It costs no more than two plays. */
export function dropBeginning<W>({ best, attempt }: Shrinking<W>): void {
  const { events } = best();
  for (let kept = 1; kept < events.length; kept *= 2)
    if (attempt(startingAt(events, -kept))) return;
}

/** The events from an index on, and the joins and leaves before it, without which nobody could act. */
export function startingAt(events: readonly SharedEvent[], index: number): readonly SharedEvent[] {
  return [...events.slice(0, index).filter(isJoinOrLeave), ...events.slice(index)];
}

/** Is this something that a player does in the game? */
export function isAction(event: SharedEvent): boolean {
  return event.kind !== "tick" && !isJoinOrLeave(event);
}

/** Tries doing without a whole kind of event: all input, all ticks, all mouse moves, or one key. */
export function dropKinds<W>({ best, attempt }: Shrinking<W>): void {
  const wait: SharedEvent = { kind: "tick", count: 2 * countSteps(best().events) + EXTRA_TICKS };
  // Without the input, the same thing may still happen, only later.
  if (best().events.some((event) => event.kind === "tick"))
    attempt([...best().events.filter(isJoinOrLeave), wait]);
  for (const kind of commonestKinds(best().events)) {
    const others = best().events.filter((event) => groupOf(event) !== kind);
    if (!attempt(others) && kind !== "tick" && others.some((event) => event.kind === "tick")) {
      attempt([...others, { kind: "tick", count: EXTRA_TICKS }]);
    }
  }
}

function commonestKinds(events: readonly SharedEvent[]): readonly string[] {
  const counts = new Map<string, number>();
  for (const kind of events.map(groupOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const commonestFirst = [...counts].sort(([, one], [, other]) => other - one);
  return commonestFirst.slice(0, MOST_KINDS).map(([kind]) => kind);
}

/** The same for the press and the release of one player's key. */
export function groupOf(event: SharedEvent): string {
  if (event.kind === "by") return `${event.player} ${groupOf(event.event)}`;
  if (event.kind === "key" || event.kind === "release") return `key ${event.key}`;
  return event.kind === "mouse" ? event.action.replace(/-(up|down)/, "") : event.kind;
}

/** Cuts out each stretch that ends in the world in which it began. */
export function dropDetours<W>(program: AnyProgram<W>): Pass<W> {
  return ({ best, attempt }) => {
    const { origin, events } = best();
    if (events.length < 2 || countSteps(events) > MOST_STEPS_FOR_DETOURS) return;
    const steps = [...singleSteps(events)];
    // A world need not show who is in it, so no detour reaches across a join or a leave.
    let changes = 0;
    const stages = steps.map((event) => (isJoinOrLeave(event) ? changes++ : changes));
    const hashes = worldsBefore(program, origin, steps).map(
      (world, index) => `${stages[index]} ${checksumOf(world)}`,
    );
    const isCut = (places: readonly string[]): boolean => {
      const direct = withoutLoops(steps, places);
      return direct.length < steps.length && attempt(direct);
    };
    if (isCut(hashes)) return;
    // Nor need it show which keys are down, and a release is possible only after its press.
    const held = keysDownBefore(steps);
    isCut(hashes.map((hash, index) => `${hash} ${held[index]}`));
  };
}

/** From each place, the steps go on as they did on their last visit to it. */
function withoutLoops(steps: readonly SharedEvent[], places: readonly string[]): SharedEvent[] {
  const lastVisit = new Map(places.map((place, index) => [place, index]));
  const direct: SharedEvent[] = [];
  for (let index = 0; index < steps.length; index++) {
    index = lastVisit.get(places[index] ?? "") ?? index;
    direct.push(...steps.slice(index, index + 1));
  }
  return direct;
}

function keysDownBefore(steps: readonly SharedEvent[]): readonly string[] {
  const down = new Set<string>();
  return steps.map((step) => {
    const before = [...down].sort().join();
    if (unnamed(step).kind === "key") down.add(groupOf(step));
    if (unnamed(step).kind === "release") down.delete(groupOf(step));
    return before;
  });
}

/** The world before each step, for as far as the program gets. */
export function worldsBefore<W>(
  program: AnyProgram<W>,
  origin: Origin<W>,
  steps: readonly SharedEvent[],
): readonly W[] {
  const worlds: W[] = [];
  try {
    const step = stepOf(program);
    let world = startingWorld(seenBy(program), origin);
    for (const event of steps) {
      worlds.push(world);
      world = step(world, event);
    }
  } catch {
    // The last step of a failure may well throw.
  }
  return worlds;
}

/** Tries doing without each half of the events, then each quarter, and so on down to each event. */
export function dropStretches<W>({ best, attempt, isSpent }: Shrinking<W>): void {
  for (let length = best().events.length >> 1; length > 0; length = shorter(length)) {
    const stride = length <= 4 ? 1 : length;
    for (let start = 0; start < best().events.length && !isSpent();) {
      const { events } = best();
      const [head, tail] = [events.slice(0, start), events.slice(start + length)];
      const waits = events.slice(start, start + length).filter((event) => !isAction(event));
      const isMixed = waits.length > 0 && waits.length < Math.min(length, events.length - start);
      // What comes after may need the time to have passed and the players to have joined, though not the input.
      const isDropped =
        attempt([...head, ...tail]) || (isMixed && attempt([...head, ...waits, ...tail]));
      if (!isDropped) start += stride;
    }
  }
}

function shorter(length: number): number {
  return length <= 4 ? length - 1 : Math.max(4, length >> 1);
}

/** Tries doing without two events that undo each other, such as a left and a later right. */
export function dropPairs<W>({ best, attempt, isSpent }: Shrinking<W>): void {
  if (best().events.length > MOST_EVENTS_FOR_PAIRS) return;
  for (let first = 0; first < best().events.length; first++) {
    for (let second = first + 2; second < best().events.length && !isSpent(); second++) {
      attempt(best().events.filter((_, index) => index !== first && index !== second));
    }
  }
}

/** Tries moving each wait to the one after it, which brings the input between them together. */
export function joinWaits<W>({ best, attempt, isSpent }: Shrinking<W>): void {
  for (let index = 0; index < best().events.length && !isSpent(); index++) {
    const { events } = best();
    const next = events.findIndex((event, at) => at > index && event.kind === "tick");
    if (events[index]?.kind !== "tick" || next === -1) continue;
    const [head, wait] = [events.slice(0, index), events.slice(index, index + 1)];
    const [input, tail] = [events.slice(index + 1, next), events.slice(next)];
    const [nextWait, rest] = [tail.slice(0, 1), tail.slice(1)];
    const isJoined =
      attempt([...head, ...input, ...wait, ...tail]) ||
      attempt([...head, ...wait, ...nextWait, ...input, ...rest]);
    if (isJoined) index--;
  }
}
