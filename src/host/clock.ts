import { TICK, type WorldEvent } from "../world/event.ts";

/** What the clock remembers from one frame to the next. */
interface Clock {
  readonly lastFrame: number | undefined;
  /** The fraction of a tick that has passed but not yet been ticked. */
  readonly owed: number;
}

/** A clock that has seen no frame yet. */
const STOPPED_CLOCK: Clock = { lastFrame: undefined, owed: 0 };

/** Frames further apart than this many milliseconds mean a hidden tab or a stalled page. */
const LONGEST_GAP = 250;

/** Keeps a frame that is exactly one tick long from counting as a hair less. */
const ROUNDING = 1e-6;

/** How many ticks are due at a frame, whatever the screen's rate, and the clock after them. */
function advance(clock: Clock, frame: number, ticksPerSecond: number): [number, Clock] {
  const elapsed = Math.max(0, frame - (clock.lastFrame ?? frame));
  const earned = (Math.min(elapsed, LONGEST_GAP) * ticksPerSecond) / 1000;
  // Lost time is not made up, so there is no burst of ticks when the player comes back.
  const owed = clock.owed + (elapsed > LONGEST_GAP ? Math.min(earned, 1) : earned);
  const due = Math.floor(owed + ROUNDING);
  return [due, { lastFrame: frame, owed: owed - due }];
}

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
