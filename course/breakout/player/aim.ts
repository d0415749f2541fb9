// Learns where on the paddle sends the ball which way, so that the last bricks do not take all day.
import { wrap, type Random } from "big-bang-ts";
import type { Landing } from "./flight.ts";
import { middleOf } from "./hands.ts";
import type { Rally } from "./rally.ts";
import { paddleOf } from "./sight.ts";

/** A catch, and how far sideways the ball then went for each pixel that it rose. */
export interface Shot {
  readonly offset: number;
  readonly slope: number;
}

const WIDEST_OFFSET = 0.42;
const SHOTS_REMEMBERED = 60;

export function shotIn({ runs, lowest, isReturned }: Rally): Shot | undefined {
  const [run = []] = runs;
  const [paddle, rising] = [paddleOf(lowest.frame), run[run.indexOf(lowest) + 3]];
  if (!isReturned || paddle === undefined || rising === undefined || rising.by.y >= 0)
    return undefined;
  const offset = (lowest.at.x - middleOf(lowest.frame)) / paddle.width;
  return Math.abs(offset) > 0.5 ? undefined : { offset, slope: rising.by.x / -rising.by.y };
}

/** An offset that seems likely to send the ball at a brick, or now and then any offset at all. */
export function chooseOffset(landing: Landing, shots: readonly Shot[], random: Random): number {
  const likely = shots.slice(-SHOTS_REMEMBERED).filter((shot) => findsBrick(landing, shot));
  if (likely.length === 0 || random.int(1, 5) === 1)
    return random.real(-WIDEST_OFFSET, WIDEST_OFFSET);
  return random.choice(likely).offset;
}

function findsBrick({ x, move, frame }: Landing, { slope }: Shot): boolean {
  const radius = move.ball.width / 2;
  const room = Math.max(1, frame.width - 2 * radius);
  return frame.labeled("brick").some(({ left, top, width, height }) => {
    const unfolded = wrap(x - radius + slope * (move.at.y - top - height), 0, 2 * room);
    const arrival = radius + Math.min(unfolded, 2 * room - unfolded);
    return left < arrival && arrival < left + width;
  });
}
