import type { Box } from "big-bang-ts";
import { Failure, type Frame, type Submission } from "big-bang-ts/course";
import { ARROWS, canMove, middleOf, push, type Hands, type Side } from "../player/hands.ts";
import { livesOf, paddleOf } from "../player/sight.ts";
import { handsOf, inPlay, study } from "../player/study.ts";
import { liveStudy, untested } from "./evidence.ts";

const MANY_TRIES = 20;
const SIDES = ["left", "right"] as const;

export async function paddleMoves(submission: Submission): Promise<void> {
  const from = await inPlay(submission);
  for (const side of SIDES) {
    if (await canMove(from, ARROWS, side)) continue;
    const frame = await from.after(push({ keys: ARROWS, taps: 1 }, side, 12));
    throw new Failure(`The "${side}" key does not move the paddle ${side}, held or tapped.`, frame);
  }
}

export async function paddleStays(submission: Submission): Promise<void> {
  const [from, hands] = [await inPlay(submission), await handsOf(submission)];
  if (hands.topSpeed === 0) await liveStudy(submission); // a picture that does nothing earns nothing
  const allowed = await paddingOf(from);
  const rallies = await study(submission).then(
    ({ court }) => court.rallies,
    () => [],
  );
  const starts = [
    from,
    ...rallies.flatMap(({ isReturned, lowest }) => (isReturned ? [lowest.frame] : [])),
  ];
  const byPlace = starts.sort((a, b) => middleOf(a) - middleOf(b));
  for (const side of SIDES) {
    // A slow paddle may not cross the screen in the life of one ball, so it gets a head start too.
    const nearest = byPlace.at(side === "left" ? 0 : -1) ?? from;
    for (const start of new Set([from, nearest])) await pushAtEdge(start, hands, side, allowed);
  }
}

async function pushAtEdge(from: Frame, hands: Hands, side: Side, allowed: number): Promise<void> {
  const count = Math.min(Math.ceil((0.75 * from.width) / Math.max(hands.meanSpeed, 1)) + 8, 600);
  const frames = (await from.play(push(hands, side, count))).filter(({ isStopped }) => !isStopped);
  const overhangs = frames.map((frame) => overhangOf(paddleOf(frame), frame));
  const worst = Math.max(...overhangs);
  if (worst > allowed) {
    const shown = overhangs.findIndex((overhang) => overhang >= Math.min(worst, 3 * allowed + 20));
    throw new Failure(
      `The "${side}" key takes the paddle off the edge of the screen.`,
      frames[shown],
    );
  }
  const wrapped = frames.find((frame) => {
    const before = frame.previous ?? frame;
    const isLeap = Math.abs(middleOf(frame) - middleOf(before)) > 0.6 * frame.width;
    return isLeap && livesOf(frame) === livesOf(before);
  });
  if (wrapped === undefined) return;
  throw new Failure(
    `The paddle goes out at the ${side} and comes back on the other side.`,
    wrapped,
  );
}

function overhangOf(paddle: Box | undefined, { width }: Frame): number {
  return paddle === undefined ? 0 : Math.max(-paddle.left, paddle.left + paddle.width - width);
}

/** How much of the paddle's label may be a glow or a margin, and not the paddle itself. */
async function paddingOf(frame: Frame): Promise<number> {
  const paddle = paddleOf(frame) ?? frame.find("paddle");
  const shapes = await frame.shapesIn(paddle);
  const solid = shapes.filter(({ alpha }) => alpha >= 200).map(({ box }) => box);
  const [back] = solid;
  if (back === undefined) return paddle.width / 5;
  // The backmost of several shapes may be a mat in the colour of the background.
  const rest = solid.slice(1);
  const isMat = rest.length > 0 && back.width >= paddle.width - 1;
  const insetOf = (boxes: readonly Box[]): number =>
    Math.max(
      Math.min(...boxes.map(({ left }) => left - paddle.left)),
      Math.min(...boxes.map(({ left, width }) => paddle.left + paddle.width - left - width)),
    );
  return 2 + Math.min(Math.max(0, insetOf(isMat ? rest : solid)), paddle.width / 4);
}

export async function paddleReturns(submission: Submission): Promise<string | undefined> {
  const { rallies, hands } = (await liveStudy(submission)).court;
  const square = rallies.filter(({ paddleWas }) => paddleWas === "under");
  const through = square.filter(({ isReturned }) => !isReturned);
  const [first] = through;
  if (first !== undefined && (through.length > 1 || square.length === 1)) {
    const level = first.runs[0]?.find(({ at, frame }) => at.y > (paddleOf(frame)?.top ?? 0));
    const frame = (level ?? first.lowest).frame;
    throw new Failure("The paddle is right under the ball, and the ball does not bounce.", frame);
  }
  if (rallies.some(({ isReturned }) => isReturned)) return undefined;
  const close = rallies.filter(({ paddleWas }) => paddleWas !== "away");
  if (close.length < MANY_TRIES || hands.topSpeed === 0) return untested("a catch");
  throw new Failure(
    `In ${close.length} tries, the paddle never returns the ball.`,
    close[0]?.landing.frame,
  );
}
