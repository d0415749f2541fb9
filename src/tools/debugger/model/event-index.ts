import { mouse, release, TICK, type WorldEvent } from "../../../world/event.ts";
import type { Player, SharedEvent } from "../../../world/players/event.ts";
import { heldAfter, isButtonDown, NOTHING_HELD } from "../../../world/trace/held.ts";

/** The events of a play, found by step. The first event leads to step 1. */
export interface EventIndex {
  /** The number of steps. */
  length(): number;
  /** The single event that leads to this step. */
  eventAt(step: number): SharedEvent;
  /** How many of the steps up to this one are ticks. */
  ticksUpTo(step: number): number;
  /** The steps, in order, that are neither a tick nor a move of the mouse. */
  readonly landmarks: readonly number[];
  /** Those who are in a game for several after this step, in order of joining. */
  playersAt(step: number): readonly Player[];
  /** The step at which one of them joined. */
  joinOf(player: Player): number;
  add(event: SharedEvent): void;
  /** Forgets what comes after this step. */
  cut(step: number): void;
  /** The events up to this step, with the ticks in a row as one. */
  eventsUpTo(step: number): readonly SharedEvent[];
}

export function createEventIndex(given: readonly SharedEvent[]): EventIndex {
  // Only the player's input is kept, each event with its step. Every other step is a tick.
  const inputs: SharedEvent[] = [];
  const steps: number[] = [];
  const landmarks: number[] = [];
  /** The steps at which a player came or went, and who was there after each. */
  const changes: number[] = [];
  const companies: (readonly Player[])[] = [];
  let length = 0;

  function add(event: SharedEvent): void {
    length += event.kind === "tick" ? event.count : 1;
    if (event.kind === "tick") return;
    inputs.push(event);
    steps.push(length);
    if (!isMouseMove(event)) landmarks.push(length);
    if (event.kind !== "join" && event.kind !== "leave") return;
    const others = (companies.at(-1) ?? []).filter((player) => player !== event.player);
    changes.push(length);
    companies.push(event.kind === "join" ? [...others, event.player] : others);
  }

  given.forEach(add);
  return {
    length: () => length,
    eventAt(step) {
      const index = countBelow(steps, step);
      return steps[index] === step ? (inputs[index] as SharedEvent) : TICK;
    },
    ticksUpTo: (step) => step - countBelow(steps, step + 1),
    landmarks,
    playersAt: (step) => companies[countBelow(changes, step + 1) - 1] ?? [],
    joinOf: (player) => changes[companies.findIndex((all) => all.includes(player))] ?? 0,
    add,
    cut(step) {
      length = step;
      inputs.length = steps.length = countBelow(steps, step + 1);
      landmarks.length = countBelow(landmarks, step + 1);
      changes.length = companies.length = countBelow(changes, step + 1);
    },
    eventsUpTo(step) {
      const last = Math.min(step, length);
      const kept = steps.slice(0, countBelow(steps, last + 1));
      return [...kept, last + 1].flatMap((next, index): SharedEvent[] => {
        const count = next - 1 - (kept[index - 1] ?? 0);
        const input = next > last ? [] : [inputs[index] as SharedEvent];
        return count > 0 ? [{ kind: "tick", count }, ...input] : input;
      });
    },
  };
}

/** Is this a move or a drag of anybody's mouse? */
export function isMouseMove(event: SharedEvent): boolean {
  const input = event.kind === "by" ? event.event : event;
  return input.kind === "mouse" && ["move", "drag"].includes(input.action);
}

/** The events that let go of whatever is held after these. */
export function releasesAfter(events: readonly WorldEvent[]): readonly WorldEvent[] {
  const held = events.reduce(heldAfter, NOTHING_HELD);
  const pointer = isButtonDown(held) ? held.mouse : undefined;
  return [
    ...held.keys.map(release),
    ...(pointer ? [mouse(pointer.x, pointer.y, "button-up")] : []),
  ];
}

/** How many numbers of an ascending list are less than `limit`, by binary search. */
export function countBelow(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
