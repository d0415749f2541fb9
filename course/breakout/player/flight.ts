// Lets the ball fly, with no key pressed, until the player has something to do.
import { clamp, mouse, press, release, ticks, type WorldEvent } from "big-bang-ts";
import type { Frame } from "big-bang-ts/course";
import { moveBetween, strideOf, type Move } from "./moves.ts";
import { paddleOf, patience } from "./sight.ts";

/** How a flight ends. */
export type Flight = (Landing | Ending) & { readonly escape?: Escape | undefined };

/** The ball is about to reach the paddle's height. */
export interface Landing {
  readonly kind: "landing";
  readonly frame: Frame;
  readonly move: Move;
  /** Where it will be when it gets there. */
  readonly x: number;
  /** The first frame in which this ball flew. */
  readonly start: Frame;
  readonly ticksPerMove: number;
}

export interface Ending {
  readonly kind: "stopped" | "unserved" | "stuck" | "gone";
  readonly frame: Frame;
}

/** Where the ball left the screen on its way. It may come back, so the flight goes on. */
export interface Escape {
  readonly through: "a side wall" | "the ceiling";
  readonly frame: Frame;
}

/** What is remembered of a flight from one frame to the next. */
interface Watch {
  start: Frame | undefined;
  last: Move | undefined;
  /** The last tick on which the ball rose or fell in play. */
  lively: number;
  /** How far it has flown since a brick last broke. */
  flown: number;
  hasBeenHigh: boolean;
  escape?: Escape | undefined;
}

/** A ball that flies this many times round the screen, and meets nothing, will never come down. */
const MOST_LAPS = 15;

const NUDGES: readonly (readonly WorldEvent[])[] = [
  ...([" ", "up", "\r", "left", "right"] as const).map((key) => [press(key), release(key)]),
  [mouse(1, 1, "button-down"), mouse(1, 1, "button-up")],
];

export async function fly(from: Frame): Promise<Flight> {
  const watch: Watch = {
    start: undefined,
    last: undefined,
    lively: from.tick,
    flown: 0,
    hasBeenHigh: false,
  };
  let before = from;
  while (!before.isStopped) {
    for (const frame of await before.play([ticks(ticksAhead(watch.last))])) {
      const flight = see(watch, before, frame);
      if (flight !== undefined) return { ...flight, escape: watch.escape };
      before = frame;
    }
  }
  return { kind: "stopped", frame: before };
}

/** Tries the usual ways of serving a ball that waits for the player. */
export async function nudged(flight: Flight): Promise<Flight> {
  if (flight.kind !== "unserved") return flight;
  for (const nudge of NUDGES) {
    const next = await flight.frame
      .after(nudge)
      .then(fly)
      .catch(() => flight);
    if (next.kind !== "unserved") return next;
  }
  return flight;
}

/** Looks no farther than the paddle, since whatever follows would be played again. */
function ticksAhead(last: Move | undefined): number {
  const paddle = last === undefined ? undefined : paddleOf(last.frame);
  if (last === undefined || paddle === undefined || last.by.y === 0) return 16;
  return Math.ceil(clamp((paddle.top - last.at.y) / Math.abs(last.by.y), 4, 100));
}

function see(watch: Watch, before: Frame, frame: Frame): Flight | undefined {
  if (frame.isStopped) return { kind: "stopped", frame };
  const move = moveBetween(before, frame);
  if (move === "cut") {
    watch.escape ??= exitAt(watch.last, before, frame);
    Object.assign(watch, { start: undefined, last: undefined, flown: 0 });
  } else if (move !== "none") {
    const flight = seeMove(watch, move, before);
    if (flight !== undefined) return flight;
  }
  if (frame.tick - watch.lively <= patience(frame)) return undefined;
  const isSideways = watch.flown > frame.width / 4;
  if (watch.escape !== undefined && watch.start !== undefined) return { kind: "gone", frame };
  return { kind: watch.start === undefined && !isSideways ? "unserved" : "stuck", frame };
}

function seeMove(watch: Watch, move: Move, before: Frame): Flight | undefined {
  const { frame, ball, at, by } = move;
  const floor = paddleOf(frame)?.top ?? frame.height;
  const ticksPerMove = frame.tick - (watch.last?.frame.tick ?? before.tick);
  watch.last = move;
  if (at.y > floor && by.y >= 0) return undefined;
  if (by.y !== 0) [watch.lively, watch.start] = [frame.tick, watch.start ?? frame];
  const isSameWall = frame.labeled("brick").length === before.labeled("brick").length;
  watch.flown = isSameWall ? watch.flown + strideOf(move) : 0;
  if (at.y < floor) watch.escape ??= escapeBy(move, -ball.width / 2 - 2 * strideOf(move));
  if (at.y < -frame.height / 2) return { kind: "gone", frame };
  if (watch.flown > MOST_LAPS * 2 * (frame.width + frame.height)) {
    return { kind: watch.escape === undefined ? "stuck" : "gone", frame };
  }
  const drop = floor - ball.top - ball.height;
  if (drop > 1.5 * Math.abs(by.y)) watch.hasBeenHigh = true;
  else if (by.y > 0 && watch.hasBeenHigh) {
    const x = clamp(at.x + by.x * (drop / by.y + 0.5), 0, frame.width);
    return { kind: "landing", frame, move, x, start: watch.start ?? frame, ticksPerMove };
  }
  return undefined;
}

/** A ball that goes out may be wrapped round or counted as lost before it is seen to be gone. */
function exitAt(last: Move | undefined, before: Frame, frame: Frame): Escape | undefined {
  const paddle = paddleOf(before);
  if (last === undefined || paddle === undefined || last.at.y > paddle.top - 3 * last.ball.height) {
    return undefined;
  }
  const bricks = before.labeled("brick").length;
  if (bricks === 0 || frame.labeled("brick").length !== bricks) return undefined;
  return escapeBy(last, last.ball.width / 2 + strideOf(last));
}

/** The edge that the ball is heading out by, if its middle is less than `margin` inside it. */
function escapeBy({ at, by, frame }: Move, margin: number): Escape | undefined {
  const isOut = by.x < 0 ? at.x < margin : by.x > 0 && at.x > frame.width - margin;
  if (isOut) return { through: "a side wall", frame };
  return by.y < 0 && at.y < margin ? { through: "the ceiling", frame } : undefined;
}
