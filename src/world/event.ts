import {
  expectNumber,
  expectOneOf,
  expectString,
  expectWhole,
  wrongArgument,
} from "../messages/arguments.ts";
import { expectKey, type KeyEvent } from "./keys.ts";

export const MOUSE_ACTIONS = [
  "button-down",
  "button-up",
  "drag",
  "move",
  "enter",
  "leave",
] as const;

/** What the mouse, or a finger, did. A `"drag"` is a move with the button down. */
export type MouseAction = (typeof MOUSE_ACTIONS)[number];

/** Something that happens to a world. Later versions may add kinds. */
export type WorldEvent =
  | { readonly kind: "tick"; readonly count: number }
  | { readonly kind: "key"; readonly key: KeyEvent }
  | { readonly kind: "release"; readonly key: KeyEvent }
  | { readonly kind: "mouse"; readonly x: number; readonly y: number; readonly action: MouseAction }
  | { readonly kind: "load"; readonly text: string };

/** A single tick of the clock. */
export const TICK: WorldEvent = /* @__PURE__ */ Object.freeze({ kind: "tick", count: 1 });

/**
 * The clock ticks `count` times.
 *
 * @example
 * ```ts
 * const clock = { initial: 0, onTick: (n: number) => n + 1, toDraw: () => emptyScene(9, 9) };
 * checkExpect(simulate(clock, [ticks(3)]), 3);
 * ```
 */
export function ticks(count: number): WorldEvent {
  return expectEvent("ticks", { kind: "tick", count });
}

/**
 * A key goes down, which calls `onKey`.
 *
 * @example
 * ```ts
 * const onKey = (typed: string, key: KeyEvent) => typed + key;
 * const typist = { initial: "", onKey, toDraw: (typed: string) => text(typed, 20, "black") };
 * checkExpect(simulate(typist, [press("h"), press("i")]), "hi");
 * ```
 */
export function press(key: KeyEvent): WorldEvent {
  return expectEvent("press", { kind: "key", key });
}

/**
 * A key comes up, which calls `onRelease`.
 *
 * @example
 * ```ts
 * const toDraw = () => emptyScene(9, 9);
 * const keys = { initial: noKeys, onKey: holdKey, onRelease: releaseKey, toDraw };
 * checkExpect(simulate(keys, [press("a"), press("b"), release("a")]), ["b"]);
 * ```
 */
export function release(key: KeyEvent): WorldEvent {
  return expectEvent("release", { kind: "release", key });
}

/**
 * The mouse does something at (x, y) in the scene, which calls `onMouse`.
 *
 * @example
 * ```ts
 * const onMouse = (_: Posn, x: number, y: number) => posn(x, y);
 * const follower = { initial: posn(0, 0), onMouse, toDraw: () => emptyScene(99, 99) };
 * checkExpect(simulate(follower, [mouse(30, 40, "move")]), posn(30, 40));
 * ```
 */
export function mouse(x: number, y: number, action: MouseAction): WorldEvent {
  expectEvent("mouse", { kind: "mouse", x, y, action });
  return { kind: "mouse", x: x + 0, y: y + 0, action }; // no -0, which a trace file would lose
}

/**
 * The player opens a file that holds this text, which calls `onLoad`.
 *
 * @example
 * ```ts
 * const onLoad = (_: string, saved: string) => saved;
 * const note = { initial: "", onLoad, toDraw: (words: string) => text(words, 20, "black") };
 * checkExpect(simulate(note, [load("hello")]), "hello");
 * ```
 */
export function load(text: string): WorldEvent {
  return expectEvent("load", { kind: "load", text });
}

/** Returns the event, having refused anything that is not one. */
export function expectEvent(caller: string, given: unknown): WorldEvent {
  const event = given as WorldEvent | null | undefined;
  switch (event?.kind) {
    case "tick":
      expectWhole(caller, "the number of ticks", event.count, 0);
      return event;
    case "key":
    case "release":
      expectKey(caller, "the key", event.key);
      return event;
    case "mouse":
      expectNumber(caller, "x", event.x);
      expectNumber(caller, "y", event.y);
      expectOneOf(caller, "the action", event.action, MOUSE_ACTIONS);
      return event;
    case "load":
      expectString(caller, "the text", event.text);
      return event;
    default:
      throw wrongArgument(caller, 'something like ticks(1) or press("left")', "an event", given);
  }
}

/** How many steps an event takes: `ticks(n)` takes n, and every other event one. */
export function stepsIn(event: WorldEvent): number {
  return event.kind === "tick" ? event.count : 1;
}

/** The same events, one step at a time. */
export function* singleSteps(events: Iterable<WorldEvent>): Generator<WorldEvent> {
  for (const event of events) {
    for (let left = stepsIn(event); left > 0; left -= 1) yield event.kind === "tick" ? TICK : event;
  }
}

/** The code that builds this event. */
export function showEvent(event: WorldEvent): string {
  switch (event.kind) {
    case "tick":
      return `ticks(${event.count})`;
    case "key":
      return `press(${JSON.stringify(event.key)})`;
    case "release":
      return `release(${JSON.stringify(event.key)})`;
    case "mouse":
      return `mouse(${event.x}, ${event.y}, "${event.action}")`;
    case "load":
      return `load(${JSON.stringify(event.text)})`;
  }
}
