/** What the clock remembers from one frame to the next. */
export interface Clock {
  readonly lastFrame: number | undefined;
  /** The fraction of a tick that has passed but not yet been ticked. */
  readonly owed: number;
}

/** A clock that has seen no frame yet. */
export const STOPPED_CLOCK: Clock = { lastFrame: undefined, owed: 0 };

/** Frames further apart than this many milliseconds mean a hidden tab or a stalled page. */
const LONGEST_GAP = 250;

/** Keeps a frame that is exactly one tick long from counting as a hair less. */
const ROUNDING = 1e-6;

/** How many ticks are due at a frame, whatever the screen's rate, and the clock after them. */
export function advance(clock: Clock, frame: number, ticksPerSecond: number): [number, Clock] {
  const elapsed = Math.max(0, frame - (clock.lastFrame ?? frame));
  const earned = (Math.min(elapsed, LONGEST_GAP) * ticksPerSecond) / 1000;
  // Lost time is not made up, so there is no burst of ticks when the player comes back.
  const owed = clock.owed + (elapsed > LONGEST_GAP ? Math.min(earned, 1) : earned);
  const due = Math.floor(owed + ROUNDING);
  return [due, { lastFrame: frame, owed: owed - due }];
}
