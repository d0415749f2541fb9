import { stepsIn, TICK, type WorldEvent } from "../../../world/event.ts";
import { countBelow } from "./bisect.ts";

/** The events of a play, found by step. The first event leads to step 1. */
export interface Script {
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

export function createScript(events: readonly WorldEvent[]): Script {
  // A run is some ticks in a row, or one other event. These three lists have an entry for each.
  const runs: WorldEvent[] = [];
  const ends: number[] = [];
  const tickTotals: number[] = [];
  const landmarks: number[] = [];

  const length = (): number => ends.at(-1) ?? 0;

  function add(event: WorldEvent): void {
    if (stepsIn(event) === 0) return;
    const isTick = event.kind === "tick";
    const end = length() + stepsIn(event);
    const tickTotal = (tickTotals.at(-1) ?? 0) + (isTick ? event.count : 0);
    if (!isTick || runs.at(-1) !== TICK) runs.push(isTick ? TICK : event);
    ends[runs.length - 1] = end;
    tickTotals[runs.length - 1] = tickTotal;
    if (isLandmark(event)) landmarks.push(end);
  }

  function ticksUpTo(step: number): number {
    const run = countBelow(ends, step);
    const before = tickTotals[run - 1] ?? 0;
    return runs[run] === TICK ? before + step - (ends[run - 1] ?? 0) : before;
  }

  const runsUpTo = (step: number): number => (step === 0 ? 0 : countBelow(ends, step) + 1);

  events.forEach(add);
  return {
    length,
    eventAt: (step) => runs[countBelow(ends, step)] as WorldEvent,
    ticksUpTo,
    landmarks,
    add,
    cut(step) {
      const [kept, tickTotal] = [runsUpTo(step), ticksUpTo(step)];
      runs.length = ends.length = tickTotals.length = kept;
      landmarks.length = countBelow(landmarks, step + 1);
      if (kept > 0) [ends[kept - 1], tickTotals[kept - 1]] = [step, tickTotal];
    },
    eventsUpTo: (step) =>
      runs.slice(0, runsUpTo(step)).map((event, run) => {
        const count = Math.min(step, ends[run] as number) - (ends[run - 1] ?? 0);
        return event === TICK ? { kind: "tick", count } : event;
      }),
  };
}

function isLandmark(event: WorldEvent): boolean {
  return event.kind === "mouse" ? !["move", "drag"].includes(event.action) : event.kind !== "tick";
}
