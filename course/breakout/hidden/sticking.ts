import { Failure, type Submission } from "big-bang-ts/course";
import { liveStudy, runsOf } from "../checks/evidence.ts";
import { slideIn } from "../checks/walls.ts";
import { bricksBeside, type Move } from "../player/moves.ts";

/** A ball that turns on this many moves in a row is caught inside something. */
const LONGEST_SHIVER = 8;

export async function neverSticks(submission: Submission): Promise<void> {
  const { court } = await liveStudy(submission);
  for (const run of runsOf(court)) {
    const shiver = shiverIn(run, "x") ?? shiverIn(run, "y");
    if (shiver === undefined) continue;
    throw new Failure(
      "The ball sticks inside something, and turns back on every tick.",
      shiver.frame,
    );
  }
  const stuck = court.rallies.find(
    ({ end, runs, isReturned }) =>
      end.kind === "stuck" &&
      isReturned &&
      end.frame.labeled("brick").length > 0 && // with none, the game may only have failed to stop
      slideIn(runs.at(-1) ?? [], "y") === undefined, // that costs the ceiling's item
  );
  const frame = stuck?.end.frame ?? court.openings.find(({ kind }) => kind === "stuck")?.frame;
  if (frame !== undefined) throw new Failure("The ball never comes down again.", frame);
}

/** In a narrow gap between bricks, a ball may rightly rattle. */
function shiverIn(run: readonly Move[], axis: "x" | "y"): Move | undefined {
  let turns = 0;
  return run.find((move, index) => {
    const isTurn = move.by.y !== 0 && move.by[axis] * (run[index - 1]?.by[axis] ?? 0) < 0;
    turns = isTurn && bricksBeside(move).length === 0 ? turns + 1 : 0;
    return turns >= LONGEST_SHIVER;
  });
}
