import { MOUSE_ACTIONS, type AnyKind, type MouseAction, type WorldEvent } from "../event.ts";

/** A list of events that only grows. Ticks in a row become one event. */
export interface EventLog<E = WorldEvent> {
  add(event: E): void;
  events(): readonly E[];
}

/** Whole mouse coordinates from −REACH up to REACH are packed into a number. */
const REACH = 0x100000;
const SPAN = 2 * REACH;
const ACTIONS = MOUSE_ACTIONS.length;

/**
 * An hour with a moving mouse is 300,000 events, which as objects would take 15 MB. Here each takes
 * one number: a run of ticks is its count, and any other event is a negative code.
 */
export function createEventLog<E extends AnyKind = WorldEvent>(): EventLog<E> {
  const entries: number[] = [];
  const table: AnyKind[] = [];
  const places = new Map<string, number>();

  /** Even codes are places in the table of distinct events, and odd ones are packed mouse events. */
  function encode(event: AnyKind): number {
    if (event.kind === "mouse" && fits(event.x) && fits(event.y)) {
      const point = (event.x + REACH) * SPAN + event.y + REACH;
      return 2 * (point * ACTIONS + MOUSE_ACTIONS.indexOf(event.action)) + 1;
    }
    const text = JSON.stringify(event);
    const place = places.get(text) ?? table.push(Object.freeze(JSON.parse(text) as AnyKind)) - 1;
    places.set(text, place);
    return 2 * place;
  }

  function decode(code: number): AnyKind {
    if (code % 2 === 0) return table[code / 2] as AnyKind;
    const packed = (code - 1) / 2;
    const point = Math.floor(packed / ACTIONS);
    const action = MOUSE_ACTIONS[packed % ACTIONS] as MouseAction;
    return {
      kind: "mouse",
      x: Math.floor(point / SPAN) - REACH,
      y: (point % SPAN) - REACH,
      action,
    };
  }

  return {
    add(event: AnyKind) {
      const last = entries.at(-1) ?? 0;
      if (event.kind !== "tick") entries.push(-1 - encode(event));
      else if (last > 0) entries[entries.length - 1] = last + event.count;
      else if (event.count > 0) entries.push(event.count);
    },
    events: () =>
      entries.map((entry) =>
        entry > 0 ? { kind: "tick", count: entry } : decode(-1 - entry),
      ) as E[],
  };
}

function fits(coordinate: number): boolean {
  return Number.isInteger(coordinate) && Math.abs(coordinate) < REACH;
}
