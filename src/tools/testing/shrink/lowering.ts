// The passes that keep each event, but make it plainer.
import type { WorldEvent } from "../../../world/event.ts";
import type { KeyEvent } from "../../../world/keys.ts";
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
      const first = events[index];
      if (first?.kind !== "mouse") continue;
      const end = events.findIndex((event, at) => at > index && !isAt(event, first));
      const movedTo = (value: number): readonly WorldEvent[] =>
        events.map((event, at) =>
          at >= index && (at < end || end === -1) ? { ...event, [axis]: value } : event,
        );
      // A later event of a click has had its turn with the first.
      if (isAt(events[index - 1], first)) continue;
      if (first[axis] < 0) attempt(movedTo(0));
      else lower(first[axis], 0, (value) => attempt(movedTo(value)));
    }
  }
}

function isAt(event: WorldEvent | undefined, { x, y }: { x: number; y: number }): boolean {
  return event?.kind === "mouse" && event.x === x && event.y === y;
}

/** Where any key would do, uses a plain one. */
export function plainKeys<W>({ best, attempt }: Shrinking<W>): void {
  const keys = new Set(best().events.flatMap((event) => (event.kind === "key" ? [event.key] : [])));
  for (const key of keys) {
    if (PLAIN_KEYS.includes(key)) continue;
    PLAIN_KEYS.some((plain) =>
      attempt(
        best().events.map((event) =>
          "key" in event && event.key === key ? { ...event, key: plain } : event,
        ),
      ),
    );
  }
}

/** Swaps each mouse event for one of these that is nearer the top left, and so makes up none of its own. */
export function lowerAmong<W>(allowed: readonly WorldEvent[]): Pass<W> {
  const reach = (event: WorldEvent): number =>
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
