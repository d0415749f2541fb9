import { clamp, ticks } from "big-bang-ts";
import type { Frame } from "big-bang-ts/course";
import { middleOf, push, type Hands } from "./hands.ts";
import { ticksUpTo } from "./sight.ts";

/** Takes the middle of the paddle to `x`, and keeps it there until tick number `until`. */
export async function steer(from: Frame, hands: Hands, x: number, until: number): Promise<Frame> {
  let frame = from;
  let isBlocked = hands.topSpeed === 0;
  while (frame.tick < until && !frame.isStopped) {
    const left = until - frame.tick;
    const gap = x - middleOf(frame) - hands.slide * speedAt(frame);
    if (isBlocked || Math.abs(gap) <= hands.topSpeed / 2 + 0.01) {
      frame = await frame.after([ticks(hands.isRestless && !isBlocked ? 1 : left)]);
    } else {
      const count = clamp(Math.round(Math.abs(gap) / hands.topSpeed - hands.slide), 1, left);
      const pushed = await frame.after(push(hands, gap < 0 ? "left" : "right", count));
      isBlocked = count > 2 && middleOf(pushed) === middleOf(frame);
      frame = pushed;
    }
  }
  return frame;
}

/** The latest frame, from tick number `first`, that leaves time to reach `x` by the frame `due`. */
export function lastChance(due: Frame, first: number, hands: Hands, x: number): Frame {
  let frame = due;
  while (frame.previous !== undefined && frame.previous.tick >= first) {
    const needed = (1.2 * Math.abs(x - middleOf(frame))) / hands.meanSpeed + 4 + 4 * hands.slide;
    if (due.tick - frame.tick >= needed) break;
    frame = frame.previous;
  }
  return frame;
}

function speedAt(frame: Frame): number {
  const [before = frame] = ticksUpTo(frame, frame.tick - 1);
  return middleOf(frame) - middleOf(before);
}
