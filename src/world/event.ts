import { expectEvent, type MouseAction, type WorldEvent } from "./event-kinds.ts";
import type { KeyEvent } from "./keys.ts";

export { expectEvent, MOUSE_ACTIONS, showEvent } from "./event-kinds.ts";
export type { MouseAction, WorldEvent };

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

/** An event of one player's game, or any of the kinds that `players/` adds. */
export type AnyKind = WorldEvent | { readonly kind: "join" | "leave" | "by" };

/** How many steps an event takes: `ticks(n)` takes n, and every other event one. */
export function stepsIn(event: AnyKind): number {
  return event.kind === "tick" ? event.count : 1;
}

/** How many steps these events take in all. */
export function countSteps(events: readonly AnyKind[]): number {
  return events.reduce((sum, event) => sum + stepsIn(event), 0);
}

/** The same events, one step at a time. */
export function* singleSteps<E extends AnyKind>(events: Iterable<E>): Generator<E> {
  for (const event of events) {
    for (let left = stepsIn(event); left > 0; left -= 1)
      yield event.kind === "tick" ? (TICK as E) : event;
  }
}
