// Finds out how a game's paddle answers to keys, so that one player can steer them all.
import { centerOf, press, release, ticks, type KeyEvent, type WorldEvent } from "big-bang-ts";
import type { Frame } from "big-bang-ts/course";
import { livesOf, paddleOf, ticksUpTo } from "./sight.ts";

export type Side = "left" | "right";

/** A way to push the paddle. */
export interface Grip {
  readonly keys: Readonly<Record<Side, KeyEvent>>;
  /** Presses for each tick, or 0 to press once and hold. */
  readonly taps: number;
}

/** A grip, and what it does. Speeds are in pixels a tick. */
export interface Hands extends Grip {
  readonly topSpeed: number;
  readonly meanSpeed: number;
  /** For how many ticks' worth of its speed the paddle slides on, when let go. */
  readonly slide: number;
  /** Does it keep going until the other key is pressed? */
  readonly isRestless: boolean;
}

export const ARROWS = { left: "left", right: "right" } as const;

/** With the wrong keys a game loses that item, and can still be played for the others. */
const LAYOUTS = [ARROWS, { left: "right", right: "left" }, { left: "a", right: "d" }] as const;

const TRIAL_TICKS = 12;
const MOST_TAPS = 12;

/** The events that push the paddle one way for this many ticks. */
export function push({ keys, taps }: Grip, side: Side, count: number): readonly WorldEvent[] {
  const [down, up] = [press(keys[side]), release(keys[side])];
  if (taps === 0) return [down, ticks(count), up];
  const quickTaps = Array.from({ length: taps - 1 }, () => [down, up]).flat();
  return Array.from({ length: count }, () => [...quickTaps, down, ticks(1), up]).flat();
}

/** Do these keys move the paddle to this side, whether held or tapped? */
export async function canMove(from: Frame, keys: Grip["keys"], side: Side): Promise<boolean> {
  const longest = Math.ceil(Math.max(TRIAL_TICKS, from.ticksPerSecond / 4));
  for (const taps of [0, 1]) {
    // Going the other way first makes room, and shows up a paddle that moves whatever is pressed.
    // If the ball is lost meanwhile, there is only time for a shorter trial.
    for (const count of [longest, 4, 1]) {
      const away = push({ keys, taps }, side === "left" ? "right" : "left", count);
      const shifts = await shiftsOver(
        await from.after(away),
        push({ keys, taps }, side, 3 * count),
      );
      if (sum(shifts) * (side === "left" ? -1 : 1) >= 1) return true;
      if (shifts.length === 3 * count) break;
    }
  }
  return false;
}

/** The best way to steer this game. */
export async function findHands(from: Frame): Promise<Hands> {
  const keys = await workingKeys(from);
  const side = middleOf(from) > from.width / 2 ? "left" : "right";
  const trial = (taps: number): Promise<readonly number[]> =>
    shiftsOver(from, push({ keys, taps }, side, TRIAL_TICKS));
  const [held, tapped] = [await trial(0), await trial(1)];
  const tapsNeeded = Math.ceil(from.width / 80 / Math.max(0.1, ...tapped.map(Math.abs)));
  const burst = Math.min(tapsNeeded, MOST_TAPS);
  const trials = [held, tapped, await trial(burst)];
  const best = trials.reduce((a, b) => (earliness(b) > 1.05 * earliness(a) ? b : a));
  const grip = { keys, taps: [0, 1, burst][trials.indexOf(best)] ?? 0 };
  const moving = best.slice(0, best.findLastIndex((shift) => shift !== 0) + 1).map(Math.abs);
  const pushed = await from.after(push(grip, side, 3));
  const [first = 0, ...later] = await shiftsOver(pushed, [ticks(2 * TRIAL_TICKS)]);
  const isRestless = first !== 0 && Math.abs((later[0] ?? 0) - first) < 1e-6;
  return {
    ...grip,
    topSpeed: Math.max(0, ...moving),
    meanSpeed: sum(moving) / Math.max(1, moving.length),
    slide: first === 0 || isRestless ? 0 : 1 + sum(later) / first,
    isRestless,
  };
}

/** The x of the middle of the paddle. */
export function middleOf(frame: Frame): number {
  const paddle = paddleOf(frame);
  return paddle === undefined ? frame.width / 2 : centerOf(paddle).x;
}

async function workingKeys(from: Frame): Promise<Grip["keys"]> {
  for (const keys of LAYOUTS) {
    const works = (side: Side): Promise<boolean> => canMove(from, keys, side).catch(() => false);
    if ((await works("left")) && (await works("right"))) return keys;
  }
  return ARROWS;
}

/** How far the paddle goes on each tick, until a lost life or the end may have put it back. */
async function shiftsOver(from: Frame, events: readonly WorldEvent[]): Promise<readonly number[]> {
  const frames = ticksUpTo(await from.after(events), from.tick + 1);
  const end = frames.findIndex((frame) => frame.isStopped || livesOf(frame) < livesOf(from));
  return frames
    .slice(0, end === -1 ? undefined : end)
    .map((frame, index) => middleOf(frame) - middleOf(frames[index - 1] ?? from))
    .filter((shift) => Math.abs(shift) < from.width / 2);
}

/** Rewards getting there soon, since a quick paddle reaches the wall within the trial. */
function earliness(shifts: readonly number[]): number {
  return Math.abs(sum(shifts.map((shift, index) => shift * (TRIAL_TICKS - index))));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
