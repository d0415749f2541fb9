import { ticks } from "big-bang-ts";
import { Failure, shared, type Frame, type Submission } from "big-bang-ts/course";
import { reach, sitUntilHit, tap } from "../player/crossing.ts";
import { HIT, roadsOf, says, topLane, WIN } from "../player/road.ts";
import { hasLabels } from "./toad.ts";

const QUIT = "Game Over";

/** The frame in which the first car runs into the toad. */
export const firstHit = shared(async (submission) => {
  await hasLabels(submission);
  const [road] = await roadsOf(submission);
  return sitUntilHit(await reach(road, 1));
});

/** The frame in which the toad reaches the top lane, or the one just after if that says so. */
export const firstWin = shared(async (submission) => {
  await hasLabels(submission);
  const [road] = await roadsOf(submission);
  const top = await reach(road, topLane(road));
  const frames = [top.previous ?? top, top, ...(await top.play([ticks(30)]))];
  return frames.find((frame) => says(frame, WIN)) ?? top;
});

export async function showsHit(submission: Submission): Promise<void> {
  expectText(await firstHit(submission), HIT, "A car runs into the toad");
}

export async function showsWin(submission: Submission): Promise<void> {
  expectText(await firstWin(submission), WIN, "The toad reaches the top lane");
  const [road] = await roadsOf(submission);
  const short = await (await reach(road, topLane(road) - 1)).after([ticks(1)]);
  if (says(short, WIN)) throw new Failure(`"${WIN}" is shown before the top lane.`, short);
}

export async function quits(submission: Submission): Promise<void> {
  const start = await submission.start();
  const later = await Promise.all(
    [firstHit, firstWin].map((play) => play(submission).catch(() => start)),
  );
  for (const from of [start, ...later].filter(({ isStopped }) => !isStopped)) {
    const quit = await from.after([...tap("q"), ticks(1)]);
    expectText(quit, QUIT, '"q" is pressed');
  }
}

function expectText(frame: Frame, words: string, occasion: string): void {
  if (!says(frame, words))
    throw new Failure(`${occasion}, and the scene does not say "${words}".`, frame);
}
