import { Failure, type Submission } from "big-bang-ts/course";
import { ticks } from "big-bang-ts";
import { patience } from "../player/sight.ts";
import { firstWith, study } from "../player/study.ts";

const LABELS = ["ball", "paddle", "brick", "life"];

export async function hasLabels(submission: Submission): Promise<void> {
  const missing: Failure[] = [];
  await submission.start();
  for (const name of LABELS) {
    await firstWith(submission, name).catch((thrown: unknown) => {
      if (!(thrown instanceof Failure)) throw thrown;
      missing.push(thrown);
    });
  }
  if (missing.length === 0) return;
  throw new Failure(
    [...new Set(missing.map(({ message }) => message))].join("\n"),
    missing[0]?.frame,
  );
}

export async function neverCrashes(submission: Submission): Promise<void> {
  const start = await submission.start();
  const studied = await study(submission).catch(() => undefined);
  // A game with no labels cannot be played, but it can be left to run.
  if (studied === undefined) await start.after([ticks(patience(start))]);
  const crash = studied?.court.crashes[0];
  if (crash !== undefined) throw crash;
}
