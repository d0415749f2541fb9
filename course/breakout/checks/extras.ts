import { centerOf, type Box } from "big-bang-ts";
import { Failure, type Frame, type Submission } from "big-bang-ts/course";
import { bricksBeside, turnsIn } from "../player/moves.ts";
import { ballOf, livesOf } from "../player/sight.ts";
import { firstWith } from "../player/study.ts";
import { liveStudy, runsOf } from "./evidence.ts";

const MOST_BRICKS_EXAMINED = 12;
const CHOICES = [
  { rows: 2, columns: 4, lives: 5 },
  { rows: 4, columns: 7, lives: 2 },
];

export async function bricksShowDamage(submission: Submission): Promise<void> {
  const { court } = await liveStudy(submission, "brick");
  const survivals = runsOf(court).flatMap((run) =>
    turnsIn(run).flatMap((move) => {
      const index = run.indexOf(move);
      const [before, after] = [run[index - 3]?.frame, run[index + 4]?.frame];
      const count = before?.labeled("brick").length;
      if (before === undefined || after === undefined || after.labeled("brick").length !== count)
        return [];
      const bricks = bricksBeside(move);
      return bricks.length === 0 ? [] : [{ bricks, before, after }];
    }),
  );
  const spacing = Math.ceil(survivals.length / MOST_BRICKS_EXAMINED);
  for (const { bricks, before, after } of survivals.filter((_, n) => n % spacing === 0)) {
    for (const brick of bricks)
      if ((await lookOf(brick, before)) !== (await lookOf(brick, after))) return;
  }
  throw new Failure("No brick was seen to survive a hit and look different for it.");
}

/** The shapes on a brick, but for the ball's own. */
async function lookOf(brick: Box, frame: Frame): Promise<string> {
  const ball = ballOf(frame);
  const balls = new Set(
    (ball === undefined ? [] : await frame.shapesIn(ball)).map((s) => JSON.stringify(s)),
  );
  const shapes = (await frame.shapesIn(brick)).map((shape) => JSON.stringify(shape));
  return shapes.filter((shape) => !balls.has(shape)).join();
}

export async function hasScore(submission: Submission): Promise<void> {
  const { court } = await liveStudy(submission, "brick");
  const gains = runsOf(court).flatMap((run) =>
    run.flatMap(({ frame }, index) => {
      const before = run[index - 1]?.frame ?? frame;
      if (frame.labeled("brick").length >= before.labeled("brick").length) return [];
      const [old, now] = [numbersIn(before), numbersIn(run[index + 1]?.frame ?? frame)];
      return [now.some((number, place) => number > (old[place] ?? Infinity))];
    }),
  );
  if (gains.filter(Boolean).length > gains.length / 2) return;
  throw new Failure("No number in the scene's texts goes up when a brick breaks.");
}

function numbersIn({ texts }: Frame): readonly number[] {
  return (
    texts
      .join(" ")
      .replace(/(?<=\d),(?=\d{3})/g, "")
      .match(/\d+/g) ?? []
  ).map(Number);
}

export async function hasLevels(submission: Submission): Promise<void> {
  const { campaigns } = await liveStudy(submission, "brick");
  const longer = campaigns.find(({ newWalls }) => newWalls > 0);
  if (longer === undefined) throw new Failure("No second wall of bricks was seen.");
  if (longer.kind === "endless") throw new Failure("The levels never come to an end.");
}

export async function makesAnySize(submission: Submission): Promise<void> {
  for (const options of CHOICES) {
    const { rows, columns, lives } = options;
    const frame = await submission.start({ call: ["breakout", options] });
    const asked = `breakout({ rows: ${rows}, columns: ${columns}, lives: ${lives} })`;
    for (const name of ["brick", "life"]) await firstWith(submission, name);
    const bricks = frame.labeled("brick");
    // A level's pattern may leave gaps in the grid.
    const isGrid = linesOf(bricks, "y") === rows && linesOf(bricks, "x") === columns;
    if (bricks.length !== rows * columns && !isGrid) {
      throw new Failure(
        `${asked} starts with ${bricks.length} bricks, not ${rows * columns}.`,
        frame,
      );
    }
    if (livesOf(frame) !== lives)
      throw new Failure(`${asked} shows ${livesOf(frame)} lives.`, frame);
  }
}

function linesOf(bricks: readonly Box[], axis: "x" | "y"): number {
  return new Set(bricks.map((brick) => Math.round(centerOf(brick)[axis]))).size;
}
