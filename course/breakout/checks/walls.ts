import { Failure, type Submission } from "big-bang-ts/course";
import { flightsOf, type Court } from "../player/court.ts";
import type { Escape } from "../player/flight.ts";
import { bricksBeside, strideOf, type Move } from "../player/moves.ts";
import { paddleOf } from "../player/sight.ts";
import { study } from "../player/study.ts";
import { liveStudy, runsOf, untested } from "./evidence.ts";

/** A ball that keeps to an edge for this many moves has not bounced off it. */
const LONGEST_SLIDE = 20;

export async function wallsReturn(submission: Submission): Promise<string | undefined> {
  await expectNoEscape(submission, "a side wall");
  const { court } = await liveStudy(submission);
  expectNoSlide(court, "x", "The ball slides along a side wall, and does not bounce off it.");
  return hasBounced(court, "x") ? undefined : untested("a side wall");
}

export async function ceilingReturns(submission: Submission): Promise<string | undefined> {
  await expectNoEscape(submission, "the ceiling");
  const { court } = await liveStudy(submission);
  expectNoSlide(court, "y", "The ball slides along the ceiling, and does not bounce off it.");
  return hasBounced(court, "y") ? undefined : untested("the ceiling");
}

async function expectNoEscape(submission: Submission, edge: Escape["through"]): Promise<void> {
  for (const { escape } of flightsOf((await study(submission)).court)) {
    if (escape?.through === edge)
      throw new Failure(`The ball goes out through ${edge}.`, escape.frame);
  }
}

function expectNoSlide(court: Court, axis: "x" | "y", words: string): void {
  for (const run of runsOf(court)) {
    const slide = slideIn(run, axis);
    if (slide !== undefined) throw new Failure(words, slide.frame);
  }
}

/** Where the ball, having flown into a wall or the ceiling, goes along it. */
export function slideIn(run: readonly Move[], axis: "x" | "y"): Move | undefined {
  const index = run.findIndex((move, at) => {
    if (run[at + 1]?.by[axis] !== 0 || Math.abs(move.by[axis]) === 0 || !isAtEdge(move, axis))
      return false;
    const isFlying = (run[at - 1]?.by[axis] ?? 0) * move.by[axis] > 0;
    const later = run.slice(at + 1, at + 1 + LONGEST_SLIDE);
    return isFlying && later.length === LONGEST_SLIDE && later.every(({ by }) => by[axis] === 0);
  });
  return index === -1 ? undefined : run[index + LONGEST_SLIDE];
}

function isAtEdge(move: Move, axis: "x" | "y"): boolean {
  const { at, ball, frame } = move;
  const margin = ball.width / 2 + strideOf(move);
  if (at.y > (paddleOf(frame)?.top ?? Infinity) - 3 * margin) return false;
  return axis === "y" ? at.y < margin : Math.min(at.x, frame.width - at.x) < margin;
}

/** A turn with no brick near is off a wall or the ceiling, wherever the game has put those. */
function hasBounced(court: Court, axis: "x" | "y"): boolean {
  return runsOf(court).some((run) =>
    run.some((move, index) => {
      const next = (run[index + 1]?.by[axis] ?? 0) || (run[index + 2]?.by[axis] ?? 0);
      const isHigh = move.at.y < move.frame.height / 2 || axis === "x";
      return move.by[axis] * next < 0 && isHigh && bricksBeside(move).length === 0;
    }),
  );
}
