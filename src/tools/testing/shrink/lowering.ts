// The passes that keep each event, but make it plainer.
import type { KeyEvent } from "../../../world/keys.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { unnamed } from "../script.ts";
import type { Pass, Shrinking } from "./shrink.ts";

const PLAIN_KEYS: readonly KeyEvent[] = ["a", " "];
const MOST_STAND_INS = 30;

/** Makes each run of ticks as short as it can be. */
export function lowerTicks<W>({ best, attempt, isSpent }: Shrinking<W>): void {
  for (let index = 0; index < best().events.length && !isSpent(); index++) {
    const { events } = best();
    const event = events[index];
    if (event?.kind !== "tick") continue;
    lower(event.count, 1, (count) => attempt(events.with(index, { kind: "tick", count })));
  }
}

/** Moves each mouse event towards the top left. Those at one point, such as a click, move together. */
export function lowerCoordinates<W>({ best, attempt, isSpent }: Shrinking<W>): void {
  for (let index = 0; index < best().events.length && !isSpent(); index++) {
    for (const axis of ["x", "y"] as const) {
      const { events } = best();
      const named = events[index];
      const first = named && unnamed(named);
      if (first?.kind !== "mouse") continue;
      const end = events.findIndex((event, at) => at > index && !isAt(event, first));
      const movedTo = (value: number): readonly SharedEvent[] =>
        events.map((event, at) =>
          at >= index && (at < end || end === -1) ? withFields(event, { [axis]: value }) : event,
        );
      // A later event of a click has had its turn with the first.
      if (isAt(events[index - 1], first)) continue;
      if (first[axis] < 0) attempt(movedTo(0));
      else lower(first[axis], 0, (value) => attempt(movedTo(value)));
    }
  }
}

/** An input with some fields changed, by the same player. */
function withFields(event: SharedEvent, fields: object): SharedEvent {
  return event.kind === "by"
    ? { ...event, event: { ...event.event, ...fields } }
    : { ...event, ...fields };
}

function isAt(event: SharedEvent | undefined, { x, y }: { x: number; y: number }): boolean {
  const input = event && unnamed(event);
  return input?.kind === "mouse" && input.x === x && input.y === y;
}

/** Where any key would do, uses a plain one. */
export function plainKeys<W>({ best, attempt }: Shrinking<W>): void {
  const keys = new Set(
    best()
      .events.map(unnamed)
      .flatMap((event) => (event.kind === "key" ? [event.key] : [])),
  );
  for (const key of keys) {
    if (PLAIN_KEYS.includes(key)) continue;
    PLAIN_KEYS.some((plain) =>
      attempt(
        best().events.map((event) => {
          const input = unnamed(event);
          return "key" in input && input.key === key ? withFields(event, { key: plain }) : event;
        }),
      ),
    );
  }
}

/** Swaps each mouse event for one of these that is nearer the top left, and so makes up none of its own. */
export function lowerAmong<W>(allowed: readonly SharedEvent[]): Pass<W> {
  const reach = (event: SharedEvent): number =>
    event.kind === "mouse" ? Math.abs(event.x) + Math.abs(event.y) : Infinity;
  const nearestFirst = allowed.filter((event) => event.kind === "mouse");
  nearestFirst.sort((one, other) => reach(one) - reach(other));
  return ({ best, attempt }) => {
    for (let index = 0; index < best().events.length; index++) {
      const { events } = best();
      const event = events[index];
      if (event?.kind !== "mouse") continue;
      nearestFirst
        .filter((other) => other.action === event.action && reach(other) < reach(event))
        .slice(0, MOST_STAND_INS)
        .some((other) => attempt(events.with(index, other)));
    }
  };
}

/** Finds, by halving, a low value between `least` and `value` that still works. */
function lower(value: number, least: number, works: (value: number) => boolean): void {
  if (value <= least || works(least)) return;
  for (let [fails, passes] = [least, Math.ceil(value)]; passes - fails > 1;) {
    const middle = Math.floor((fails + passes) / 2);
    if (works(middle)) passes = middle;
    else fails = middle;
  }
}
