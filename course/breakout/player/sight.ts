// What the player reads from a frame. It knows nothing of the world behind it.
import { boxesOverlap, centerOf, distance, type Box, type Posn } from "big-bang-ts";
import type { Frame } from "big-bang-ts/course";

/** The longest pause that a game may make, before a serve or an ending. */
export const PATIENCE_SECONDS = 10;

/** That pause in ticks. A slow clock is given as many as the usual one. */
export function patience(frame: Frame): number {
  return Math.ceil(PATIENCE_SECONDS * Math.max(frame.ticksPerSecond, 28));
}

export function ballOf(frame: Frame): Box | undefined {
  return partOf(frame, "ball");
}

export function paddleOf(frame: Frame): Box | undefined {
  return partOf(frame, "paddle");
}

/** A life is often drawn as a little ball or paddle, label and all. */
function partOf(frame: Frame, name: string): Box | undefined {
  const parts = frame.labeled(name);
  const lives = frame.labeled("life");
  if (parts.length === 1 && lives.length !== 1) return parts[0];
  return parts.find((part) => !lives.some((life) => encloses(life, part)));
}

export function livesOf(frame: Frame): number {
  return frame.labeled("life").length;
}

/** Does the scene show these words, in any capitals? */
export function says(frame: Frame, words: string): boolean {
  return frame.texts.join(" ").replace(/\s+/g, " ").toLowerCase().includes(words.toLowerCase());
}

/** The frames that follow a tick, from tick number `first` up to this frame. */
export function ticksUpTo(last: Frame, first: number): readonly Frame[] {
  const frames: Frame[] = [];
  for (let at: Frame | undefined = last; at !== undefined && at.tick >= first; at = at.previous) {
    if (at.tick !== at.previous?.tick) frames.push(at);
  }
  return frames.reverse();
}

/** Is this too far for a ball to have flown in one tick? */
export function isJump(from: Posn, to: Posn, frame: Frame): boolean {
  return distance(from, to) > Math.max(frame.width, frame.height) / 7;
}

/** The bricks that stood in one frame and have gone in a later one. */
export function bricksGone(before: Frame, after: Frame): readonly Box[] {
  const [old, now] = [before.labeled("brick"), after.labeled("brick")];
  if (now.length >= old.length) return [];
  const standing = now.map(core);
  return old.filter((brick) => {
    const middle = centerOf(brick);
    return !standing.some((other) => holds(other, middle));
  });
}

/** Has the ball been beside this brick in the last two seconds? A brick may be slow to fade. */
export function wasTouched(brick: Box, frame: Frame): boolean {
  const recent = ticksUpTo(frame, frame.tick - patience(frame) / 5);
  const balls = recent.flatMap((at) => ballOf(at) ?? []);
  return balls.some((ball, index, all) => {
    const stride = distance(centerOf(ball), centerOf(all[index - 1] ?? ball));
    return boxesOverlap(grown(ball, 2 * Math.min(stride, frame.height / 7) + 4), brick);
  });
}

export function grown({ left, top, width, height }: Box, margin: number): Box {
  return {
    left: left - margin,
    top: top - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  };
}

/** The middle half of a box each way, which is solid however its picture is padded. */
export function core({ left, top, width, height }: Box): Box {
  return { left: left + width / 4, top: top + height / 4, width: width / 2, height: height / 2 };
}

export function holds({ left, top, width, height }: Box, { x, y }: Posn): boolean {
  return left <= x && x <= left + width && top <= y && y <= top + height;
}

/** Is one box inside another, and about its middle? A ball that flies past a life is not. */
function encloses(outer: Box, inner: Box): boolean {
  const across = (outer.width - inner.width) / 2 - (inner.left - outer.left);
  const down = (outer.height - inner.height) / 2 - (inner.top - outer.top);
  return outer.width >= inner.width && Math.abs(across) < 0.01 && Math.abs(down) < 0.01;
}
