import { showValue } from "../../../messages/show-value.ts";
import { showAnyEvent } from "../../../world/players/event.ts";
import type { EventRow } from "../protocol.ts";
import { countOf } from "../../../messages/counts.ts";
import { countBelow, type EventIndex } from "./event-index.ts";

/** The list holds this many events on each side of the step on show, and follows that step. */
const REACH = 25;

/** The rows of the event list around a step. Ticks and mouse moves fold, so that keys stand out. */
export function eventRows(
  events: EventIndex,
  around: number,
  lastStep: number,
): readonly EventRow[] {
  const { landmarks } = events;
  const middle = countBelow(landmarks, around);
  const from = Math.max(0, middle - REACH);
  const to = Math.min(middle + REACH, countBelow(landmarks, lastStep + 1));
  const rows: EventRow[] = from === 0 ? [single(0, "start")] : [];
  let listed = landmarks[from - 1] ?? 0;
  for (const step of landmarks.slice(from, to)) {
    if (step > listed + 1) rows.push(folded(events, listed + 1, step - 1));
    const event = events.eventAt(step);
    rows.push(
      single(step, event.kind === "load" ? `load(${showValue(event.text)})` : showAnyEvent(event)),
    );
    listed = step;
  }
  const end = Math.min(lastStep, (landmarks[to] ?? Infinity) - 1);
  return end > listed ? [...rows, folded(events, listed + 1, end)] : rows;
}

function single(step: number, text: string): EventRow {
  return { first: step, last: step, text, isFolded: false };
}

function folded(events: EventIndex, first: number, last: number): EventRow {
  const ticks = events.ticksUpTo(last) - events.ticksUpTo(first - 1);
  const moves = last - first + 1 - ticks;
  const counts = [
    ...(ticks > 0 ? [countOf(ticks, "tick")] : []),
    ...(moves > 0 ? [countOf(moves, "mouse move")] : []),
  ];
  return { first, last, text: counts.join(", "), isFolded: true };
}
