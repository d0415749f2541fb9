import { Failure, type Submission } from "big-bang-ts/course";
import { bricksBeside } from "../player/moves.ts";
import { bricksGone, wasTouched } from "../player/sight.ts";
import { firstWith, study } from "../player/study.ts";
import { blocked, runsOf } from "./evidence.ts";

const SAMPLE = 40;

export async function bricksBreak(submission: Submission): Promise<void> {
  await firstWith(submission, "brick");
  const { court } = await study(submission);
  const runs = runsOf(court);
  const breaks = runs
    .flatMap((run) =>
      run.flatMap(({ frame }, index) =>
        bricksGone(run[index - 1]?.frame ?? frame, frame).map((brick) => ({ brick, frame })),
      ),
    )
    .slice(0, SAMPLE);
  const untouched = breaks.filter(({ brick, frame }) => !wasTouched(brick, frame));
  if (untouched.length >= 3 && untouched.length > breaks.length / 2) {
    throw new Failure("Bricks vanish that the ball has not touched.", untouched[0]?.frame);
  }
  const isWon = (await study(submission)).campaigns.some(({ kind }) => kind !== "stalled");
  if (breaks.length > 0 || isWon) return;
  const hit = runs.flat().find((move) => bricksBeside(move).length > 0);
  if (hit === undefined) throw blocked(court, "the ball never reached a brick");
  throw new Failure("The ball reaches the bricks, and none ever breaks.", hit.frame);
}
