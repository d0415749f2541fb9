// One visit of the ball to the paddle, and the flight that follows.
import { centerOf, clamp } from "big-bang-ts";
import type { Frame } from "big-bang-ts/course";
import { fly, nudged, type Flight, type Landing } from "./flight.ts";
import { middleOf, type Hands } from "./hands.ts";
import { runsIn, type Move } from "./moves.ts";
import { paddleOf, ticksUpTo } from "./sight.ts";
import { lastChance, steer } from "./steer.ts";

/** What the player tries to do with a ball. */
export type Stroke =
  | { readonly kind: "catch"; readonly offset: number } // from the paddle's middle, in its widths
  | { readonly kind: "lunge"; readonly delay: number } // from the side, this many moves late
  | { readonly kind: "dodge" };

export interface Rally {
  readonly landing: Landing;
  readonly runs: readonly (readonly Move[])[];
  /** Where the paddle was all the while that the ball was level with it. */
  readonly paddleWas: "under" | "near" | "away";
  readonly isReturned: boolean;
  /** The ball's last move on the way down. */
  readonly lowest: Move;
  /** Where the game waited for a key before it would serve, if it did. */
  readonly waited: Frame | undefined;
  readonly end: Flight;
}

const MOST_TICKS_LEVEL = 120;

export async function playRally(landing: Landing, hands: Hands, stroke: Stroke): Promise<Rally> {
  const flight = await fly(await meet(landing, hands, stroke));
  const end = await nudged(flight);
  const runs = runsIn(ticksUpTo(end.frame, landing.frame.tick - landing.ticksPerMove));
  const waited = flight.kind === "unserved" ? flight.frame : undefined;
  return { landing, runs, waited, end, ...crossing(runs[0] ?? [landing.move]) };
}

/** Goes back in time far enough to get the paddle into place, and holds it while the ball passes. */
async function meet(landing: Landing, hands: Hands, stroke: Stroke): Promise<Frame> {
  const { frame, move, start, ticksPerMove } = landing;
  const paddle = paddleOf(frame) ?? frame.find("paddle");
  const x = clamp(placeFor(landing, stroke, paddle.width), 0, frame.width);
  const ticksToFall = (y: number): number =>
    Math.min(Math.ceil((y - move.ball.top) / move.by.y) * ticksPerMove, MOST_TICKS_LEVEL);
  const passed = frame.tick + ticksToFall(paddle.top + paddle.height);
  const early = lastChance(frame, start.tick, hands, x);
  if (stroke.kind !== "lunge") return steer(early, hands, x, passed);
  const late = await steer(early, hands, x, frame.tick + (1 + stroke.delay) * ticksPerMove);
  return steer(late, hands, landing.x + stroke.delay * move.by.x, passed + ticksPerMove);
}

function placeFor({ x, move, frame }: Landing, stroke: Stroke, width: number): number {
  switch (stroke.kind) {
    case "catch":
      return x - stroke.offset * width;
    case "lunge": {
      const reach = (width + move.ball.width) / 2 + stroke.delay * Math.abs(move.by.x);
      const side = move.by.x < 0 ? -1 : 1;
      const hasRoom = x + side * reach > width / 2 && x + side * reach < frame.width - width / 2;
      return x + (hasRoom ? side : -side) * reach;
    }
    case "dodge": {
      const isClear = Math.abs(middleOf(frame) - x) > frame.width / 3 + width / 2;
      if (isClear) return middleOf(frame);
      return x < frame.width / 2 ? frame.width - width / 2 : width / 2;
    }
  }
}

function crossing(run: readonly Move[]): Pick<Rally, "paddleWas" | "isReturned" | "lowest"> {
  const rise = run.findIndex(({ by }, index) => index > 0 && by.y < 0);
  const falling = rise === -1 ? run : run.slice(0, rise);
  const level = falling.flatMap(({ frame, ball, at, by }) => {
    const paddle = paddleOf(frame);
    if (paddle === undefined || ball.top - by.y > paddle.top + paddle.height) return [];
    const off = Math.abs(at.x - centerOf(paddle).x);
    const reach = paddle.width / 2 + ball.width + 2 * Math.abs(by.x);
    return [
      { isUnder: off <= paddle.width / 4, isAway: off > reach, isAbove: at.y < centerOf(paddle).y },
    ];
  });
  const lowest = falling.at(-1) as Move;
  const paddle = paddleOf(lowest.frame);
  // Both labels may be padded, so the true contact comes at any time until their middles are level.
  const contact = level.slice(0, level.findLastIndex(({ isAbove }) => isAbove) + 2);
  const isUnder = contact.length > 0 && contact.every((moment) => moment.isUnder);
  const isAway = level.every((moment) => moment.isAway);
  const isTooLow =
    paddle !== undefined && lowest.ball.top > paddle.top + paddle.height + lowest.by.y;
  return {
    paddleWas: isUnder ? "under" : isAway ? "away" : "near",
    isReturned: rise !== -1 && !isTooLow,
    lowest,
  };
}
