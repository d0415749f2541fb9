import { Failure, type Frame, type Submission } from "big-bang-ts/course";
import { isMiss } from "../player/losing.ts";
import type { Rally } from "../player/rally.ts";
import { ballOf, livesOf, paddleOf, PATIENCE_SECONDS, says } from "../player/sight.ts";
import { firstWith, study } from "../player/study.ts";
import { blocked } from "./evidence.ts";

const WITHOUT_A_KEY = `is not served within ${PATIENCE_SECONDS} seconds, with no key pressed.`;

export async function ballIsServed(submission: Submission): Promise<void> {
  const { court, losses } = await study(submission);
  if (court.openings.length === 0) throw blocked(court, "the game does not start");
  const idle = court.openings.find(({ kind }) => kind === "unserved");
  if (idle !== undefined) throw new Failure(`The first ball ${WITHOUT_A_KEY}`, idle.frame);
  for (const miss of losses.flat().filter(isMiss)) {
    const { waited, landing } = miss;
    if (isDrained(miss))
      throw new Failure("After a ball is lost, no new one is served.", lastInPlay(miss));
    if (waited === undefined) continue;
    const isOver = says(waited, "You lose") || livesOf(landing.frame) === 1;
    const isUnnoticed = livesOf(waited) > 0 && livesOf(waited) === livesOf(landing.frame);
    if (isOver || isUnnoticed) continue; // those are faults of the next two items
    throw new Failure(`After a ball is lost, the next ${WITHOUT_A_KEY}`, waited);
  }
}

export async function missCostsLife(submission: Submission): Promise<void> {
  await firstWith(submission, "life");
  const { court, losses } = await study(submission);
  const misses = losses.flat().filter((rally) => isMiss(rally) && livesOf(rally.landing.frame) > 0);
  if (misses.length === 0) throw blocked(court, "no ball ever got past the paddle");
  const dear = misses.find((miss) => costOf(miss) > 1);
  if (dear !== undefined) {
    throw new Failure(`One lost ball costs ${costOf(dear)} lives.`, lastInPlay(dear));
  }
  const free = misses.filter((miss) => costOf(miss) <= 0 && miss.end.kind !== "stopped");
  const [first] = free;
  // A bonus life may hide the loss of one now and then.
  if (first !== undefined && free.length >= misses.filter((miss) => costOf(miss) === 1).length) {
    const words =
      'The paddle misses the ball, and the scene shows as many "life" labels as before.';
    throw new Failure(words, first.end.frame);
  }
  const caught = court.rallies.filter((rally) => !isMiss(rally) && rally.paddleWas === "under");
  const [robbed, again] = caught.filter(
    (rally) => rally.end.kind === "landing" && rally.end.escape === undefined && costOf(rally) > 0,
  );
  if (again === undefined) return;
  throw new Failure("A life is lost though the paddle returned the ball.", robbed?.end.frame);
}

/** Did the lives go one after another, since the same ball kept on falling? */
function isDrained(rally: Rally): boolean {
  const last = lastInPlay(rally);
  const isBelow = (ballOf(last)?.top ?? 0) > (paddleOf(last)?.top ?? Infinity);
  return rally.end.kind === "stopped" && costOf(rally) > 0 && livesOf(last) > 0 && isBelow;
}

/** How many lives a rally took, as far as the scenes show. */
export function costOf(rally: Rally): number {
  return livesOf(rally.landing.frame) - livesOf(lastInPlay(rally));
}

/** The last scene need not show the lives. */
function lastInPlay({ end: { frame } }: Rally): Frame {
  return frame.isStopped ? (frame.previous ?? frame) : frame;
}
