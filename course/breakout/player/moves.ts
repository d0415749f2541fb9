// The ball's path, as the checks read it.
import {
  boxesOverlap,
  centerOf,
  distance,
  posn,
  subtractPosn,
  type Box,
  type Posn,
} from "big-bang-ts";
import type { Frame } from "big-bang-ts/course";
import { ballOf, grown, isJump, livesOf } from "./sight.ts";

/** A frame in which the ball has moved. A ball on a grid does not move on every tick. */
export interface Move {
  readonly frame: Frame;
  readonly ball: Box;
  readonly at: Posn;
  readonly by: Posn;
}

/** Less than this is rounding, and not movement. */
const STILL = 1e-6;

/** Cuts the ball's moves into unbroken runs. A serve, a lost life or a new wall starts another. */
export function runsIn(frames: readonly Frame[]): readonly (readonly Move[])[] {
  const runs: Move[][] = [[]];
  frames.forEach((frame, index) => {
    const move = moveBetween(frames[index - 1] ?? frame, frame);
    if (move === "cut") runs.push([]);
    else if (move !== "none") runs.at(-1)?.push(move);
  });
  return runs.filter((run) => run.length > 0);
}

/** What the ball did from one tick's frame to the next. */
export function moveBetween(before: Frame, frame: Frame): Move | "none" | "cut" {
  const [old, ball] = [ballOf(before), ballOf(frame)];
  if (old === undefined || ball === undefined || frame.isStopped) return "cut";
  const [from, at] = [centerOf(old), centerOf(ball)];
  const isNewWall = frame.labeled("brick").length > before.labeled("brick").length;
  if (isNewWall || livesOf(frame) < livesOf(before) || isJump(from, at, frame)) return "cut";
  const { x, y } = subtractPosn(at, from);
  const by = posn(Math.abs(x) < STILL ? 0 : x, Math.abs(y) < STILL ? 0 : y);
  return by.x === 0 && by.y === 0 ? "none" : { frame, ball, at, by };
}

export function strideOf({ by }: Move): number {
  return distance(posn(0, 0), by);
}

/** Does the ball turn back, along this axis, in any of the moves that follow the first? */
export function flips(moves: readonly Move[], axis: "x" | "y"): boolean {
  const first = moves[0]?.by[axis] ?? 0;
  return moves.some(({ by }) => by[axis] * first < 0);
}

/** The bricks that the ball is within a stride of. */
export function bricksBeside(move: Move): readonly Box[] {
  const reach = grown(move.ball, strideOf(move) + 2);
  const isLevel = ({ top, height }: Box): boolean =>
    top < reach.top + reach.height && reach.top < top + height;
  return move.frame
    .labeled("brick")
    .filter((brick) => isLevel(brick) && boxesOverlap(reach, brick));
}

/** The moves after which the ball turns, along either axis. */
export function turnsIn(run: readonly Move[]): readonly Move[] {
  return run.filter(({ by }, index) => {
    const next = run[index + 1]?.by ?? by;
    return by.x * next.x < 0 || by.y * next.y < 0;
  });
}
