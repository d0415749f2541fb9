/// <reference lib="dom" preserve="true" />
import { expectOptions } from "../messages/arguments.ts";
import type { WorldEvent } from "../world/event.ts";
import type { Trace } from "../world/trace/trace.ts";

/** Where and how a game starts. */
export interface Options {
  /** The element that the game is added to. By default, the page's body. */
  readonly parent?: Element | null;
  /** The number from which `onStart`'s seed is made. By default, a new one for each game. */
  readonly seed?: number;
}

/** Refuses anything but `Options`. */
export function expectStartOptions(caller: string, options: unknown): void {
  expectOptions(caller, options, ["parent", "seed"]);
}

/** Hears of every step. A run of ticks arrives one tick at a time. */
export type Subscriber<W> = (before: W, event: WorldEvent, after: W) => void;

/** A game that has been started. */
export interface Running<W> {
  /** The final world, once `stopWhen` holds or `stop` is called. It rejects if a handler fails. */
  readonly done: Promise<W>;
  /** The world as it is now. */
  readonly world: () => W;
  /** The play so far, for `replay` and `serializeTrace`. */
  readonly trace: () => Trace<W>;
  /** Applies an event, even while paused. From a subscriber, it waits its turn. */
  readonly send: (event: WorldEvent) => void;
  /** Stops the clock and the player's input, and releases each held key. */
  readonly pause: () => void;
  /** Goes on after a pause. */
  readonly resume: () => void;
  /** Ends the game for good. Its last scene stays on the page. */
  readonly stop: () => void;
  /** Calls a function after every step, until the function that this returns is called. */
  readonly subscribe: (listener: Subscriber<W>) => () => void;
}

/** The end of a game: a promise, and the two ways to settle it. Only the first call counts. */
export interface Outcome<W> {
  readonly done: Promise<W>;
  readonly finish: (world: W) => void;
  readonly fail: (error: Error) => void;
}

export function createOutcome<W>(): Outcome<W> {
  let finish!: Outcome<W>["finish"];
  let fail!: Outcome<W>["fail"];
  const done = new Promise<W>((resolve, reject) => ([finish, fail] = [resolve, reject]));
  done.catch(() => undefined); // the host shows a failure, so nobody has to await this
  return { done, finish, fail };
}
