import { TICK, type WorldEvent } from "../world/event.ts";
import { advance, STOPPED_CLOCK } from "./clock.ts";

/** A frame's ticks get this many milliseconds. The rest are dropped: the game slows, not the page. */
const TICK_BUDGET = 25;

/** Turns the times of frames into ticks. */
export interface Ticker {
  /** The ticks that are due at this frame, for as long as there is time to handle them. */
  ticksAt(frame: number): Iterable<WorldEvent>;
  /** Forgets the time that has passed, and any ticks still due, as after a pause. */
  reset(): void;
}

export function createTicker(ticksPerSecond: number, now: () => number): Ticker {
  let clock = STOPPED_CLOCK;
  let due = 0;
  return {
    *ticksAt(frame) {
      [due, clock] = advance(clock, frame, ticksPerSecond);
      const deadline = now() + TICK_BUDGET;
      while (due > 0) {
        due -= 1;
        yield TICK;
        if (now() > deadline) return;
      }
    },
    reset() {
      [due, clock] = [0, STOPPED_CLOCK];
    },
  };
}
