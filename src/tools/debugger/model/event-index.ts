import { mouse, release, TICK, type WorldEvent } from "../../../world/event.ts";
import { heldAfter, isButtonDown, NOTHING_HELD } from "../../../world/trace/held.ts";

/** The events of a play, found by step. The first event leads to step 1. */
export interface EventIndex {
  /** The number of steps. */
  length(): number;
  /** The single event that leads to this step. */
  eventAt(step: number): WorldEvent;
  /** How many of the steps up to this one are ticks. */
  ticksUpTo(step: number): number;
  /** The steps, in order, that are neither a tick nor a move of the mouse. */
  readonly landmarks: readonly number[];
  add(event: WorldEvent): void;
  /** Forgets what comes after this step. */
  cut(step: number): void;
  /** The events up to this step, with the ticks in a row as one. */
  eventsUpTo(step: number): readonly WorldEvent[];
}

export function createEventIndex(given: readonly WorldEvent[]): EventIndex {
  // Only the player's input is kept, each event with its step. Every other step is a tick.
  const inputs: WorldEvent[] = [];
  const steps: number[] = [];
  const landmarks: number[] = [];
  let length = 0;

  function add(event: WorldEvent): void {
    length += event.kind === "tick" ? event.count : 1;
    if (event.kind === "tick") return;
    inputs.push(event);
    steps.push(length);
    if (event.kind !== "mouse" || !["move", "drag"].includes(event.action)) landmarks.push(length);
  }

  given.forEach(add);
  return {
    length: () => length,
    eventAt(step) {
      const index = countBelow(steps, step);
      return steps[index] === step ? (inputs[index] as WorldEvent) : TICK;
    },
    ticksUpTo: (step) => step - countBelow(steps, step + 1),
    landmarks,
    add,
    cut(step) {
      length = step;
      inputs.length = steps.length = countBelow(steps, step + 1);
      landmarks.length = countBelow(landmarks, step + 1);
    },
    eventsUpTo(step) {
      const last = Math.min(step, length);
      const kept = steps.slice(0, countBelow(steps, last + 1));
      return [...kept, last + 1].flatMap((next, index): WorldEvent[] => {
        const count = next - 1 - (kept[index - 1] ?? 0);
        const input = next > last ? [] : [inputs[index] as WorldEvent];
        return count > 0 ? [{ kind: "tick", count }, ...input] : input;
      });
    },
  };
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
