// Picks out the hits on bricks whose outcome is beyond dispute. Correct games differ on whether
// the ball is a circle, a square or a point, and on the tick in which it turns, so the rest are left.
import { addPosn, boxesOverlap, centerOf, distance, type Box, type Posn } from "big-bang-ts";
import type { Frame } from "big-bang-ts/course";
import { flips, strideOf, type Move } from "../player/moves.ts";
import { bricksGone, grown, ticksUpTo } from "../player/sight.ts";

/** A move in which bricks broke. */
export interface Hit {
  /** The last frame in which those bricks stand. */
  readonly before: Frame;
  readonly count: number;
  /** The direction that the rules say must flip, if that is clear. */
  readonly face: "x" | "y" | undefined;
  /** Was the ball far enough from any corner or wall that the other must not? */
  readonly isSquare: boolean;
  readonly flipped: { readonly x: boolean; readonly y: boolean };
}

/** The hits in these runs, each under a key that it shares with any replay of it. */
export function hitsIn(runs: readonly (readonly Move[])[]): readonly (readonly [string, Hit])[] {
  return runs.flatMap((run) =>
    run.flatMap((move, index) => {
      const hit = hitAt(run, index);
      return hit === undefined ? [] : [[JSON.stringify([move.at, move.by]), hit] as const];
    }),
  );
}

function hitAt(run: readonly Move[], index: number): Hit | undefined {
  const [move, last] = [run[index], run[index - 1]];
  if (move === undefined || last === undefined) return undefined;
  const gone = bricksGone(last.frame, move.frame);
  const [older, old] = [run[index - 3], run[index - 2]];
  if (gone.length === 0 || older === undefined || old === undefined) return undefined;
  // A ball may stand still while it strikes, and so break two bricks on different ticks.
  const counts = ticksUpTo(move.frame, last.frame.tick).map((at) => at.labeled("brick").length);
  if (new Set(counts).size > 2) return undefined;
  const reach = grown(last.ball, 1.5 * strideOf(old) + 2);
  const isClean = isSteady(older, old) && gone.every((brick) => boxesOverlap(reach, brick));
  if (!isClean || index + 2 >= run.length) return undefined;
  const around = run.slice(index - 2, index + 3);
  const from = isSteady(old, last) ? last : old;
  const path = [from.at, addPosn(from.at, old.by)] as const;
  const target = union(gone);
  const radius = move.ball.width / 2;
  const face = faceMet(path, gone, target);
  const isClear = (x: number): boolean =>
    Math.min(x, move.frame.width - x) > 6 * radius + 3 * strideOf(old);
  return {
    before: last.frame,
    count: gone.length,
    face,
    isSquare:
      face === "y" &&
      isClear(move.at.x) &&
      path.every(({ x }) => isWithin(x, target.left + radius, target.width - 2 * radius)),
    flipped: { x: flips(around, "x"), y: flips(around, "y") },
  };
}

/** The middle of the ball heads straight into one face, of one brick or of two side by side. */
function faceMet(
  [from, to]: readonly [Posn, Posn],
  bricks: readonly Box[],
  target: Box,
): Hit["face"] {
  const { left, top, width, height } = target;
  const middle = centerOf(target);
  const [brick = target] = bricks;
  const isRow = height < 1.5 * brick.height;
  const isColumn = width < 1.5 * brick.width;
  const spansX = isWithin(from.x, left, width) && isWithin(to.x, left, width);
  const spansY = isWithin(from.y, top, height) && isWithin(to.y, top, height);
  const nears = (axis: "x" | "y"): boolean =>
    (to[axis] - from[axis]) * (middle[axis] - from[axis]) > 0;
  if (isRow && spansX && !isWithin(from.y, top, height) && nears("y")) return "y";
  return isColumn && spansY && !isWithin(from.x, left, width) && nears("x") ? "x" : undefined;
}

/** A game may round the ball's place to whole pixels. */
function isSteady(a: Move, b: Move): boolean {
  const isSameWay = a.by.x * b.by.x >= 0 && a.by.y * b.by.y > 0;
  return isSameWay && distance(a.by, b.by) <= Math.min(1.5, strideOf(a) / 2);
}

function isWithin(value: number, start: number, length: number): boolean {
  return start <= value && value <= start + length;
}

function union(boxes: readonly Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const width = Math.max(...boxes.map((box) => box.left + box.width)) - left;
  return { left, top, width, height: Math.max(...boxes.map((box) => box.top + box.height)) - top };
}
