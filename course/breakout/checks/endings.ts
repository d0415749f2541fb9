import { Failure, type Frame, type Submission } from "big-bang-ts/course";
import { flightsOf, isOutrun, losesBalls, type Court } from "../player/court.ts";
import { canMove } from "../player/hands.ts";
import { isMiss } from "../player/losing.ts";
import { bricksBeside, runsIn, turnsIn } from "../player/moves.ts";
import type { Rally } from "../player/rally.ts";
import { ballOf, livesOf, paddleOf, says, ticksUpTo, wasTouched } from "../player/sight.ts";
import { firstWith, inPlay, open, study } from "../player/study.ts";
import { campaign, MOST_WALLS, type Campaign } from "../player/winning.ts";
import { blocked, untested } from "./evidence.ts";
import { costOf } from "./lives.ts";

const MOST_HITS_PER_BRICK = 30;
const SMALL_GAMES = [3, 1, 2].map((columns) => ({ rows: 1, columns, lives: 9 }));
const SMALL_GAME_BUDGET = 30_000;

export async function gameIsLost(submission: Submission): Promise<string | undefined> {
  const { court, losses } = await study(submission);
  const rallies =
    losses.findLast((played) => endsInMiss(played)) ??
    losses.filter((played) => !endsInWin(played)).flat();
  // A small wall may fall to the serves alone, before the lives run out.
  if (losses.length > 0 && losses.every(endsInWin)) return untested("the last life");
  const misses = rallies.filter(isMiss);
  const last = misses.at(-1);
  if (last === undefined) throw blocked(court, "no ball ever got past the paddle");
  const costs = misses.map(costOf);
  const isCounted = costs.some((cost) => cost > 0);
  const zombie = misses.find(({ end }) => end.kind === "landing" && livesOf(end.frame) === 0);
  if (isCounted && zombie !== undefined) {
    const words = 'Play goes on with no "life" left. The life in play counts as one.';
    throw new Failure(words, zombie.end.frame);
  }
  if (last.end.kind !== "stopped") throw notLost(court, last, misses.length);
  expectVerdict(last.end.frame, "You lose", "You win");
  const lives = livesOf(last.landing.frame);
  const isMiscounted = misses.length > 1 ? costs.every((cost) => cost <= 0) : (costs[0] ?? 0) > 1;
  if (lives <= Math.max(1, ...costs) || isMiscounted) return undefined;
  throw new Failure(
    `The game ends when a ball is lost with ${lives} lives showing.`,
    last.end.frame.previous,
  );
}

function endsInMiss(rallies: readonly Rally[]): boolean {
  const last = rallies.at(-1);
  return last !== undefined && isMiss(last) && last.end.kind === "stopped" && !endsInWin(rallies);
}

function endsInWin(rallies: readonly Rally[]): boolean {
  const end = rallies.at(-1)?.end.frame;
  const before = end?.previous;
  if (end?.isStopped !== true || before === undefined) return false;
  const bricks = before.labeled("brick");
  const isHigh = (ballOf(before)?.top ?? 0) < (paddleOf(before)?.top ?? 0) - before.height / 10;
  return isHigh && bricks.length <= 3 && says(end, "You win");
}

function notLost(court: Court, { end, landing }: Rally, count: number): Failure {
  const isLastLife = livesOf(landing.frame) === 1 && end.kind !== "landing";
  if (isLastLife || says(end.frame, "You lose")) {
    return new Failure("The last life is lost, and stopWhen does not stop the game.", end.frame);
  }
  const balls = count === 1 ? "a lost ball" : `${count} lost balls`;
  return court.crashes[0] ?? new Failure(`After ${balls}, the game has not ended.`, end.frame);
}

export async function gameIsWon(submission: Submission): Promise<string | undefined> {
  const bricks = (await firstWith(submission, "brick")).labeled("brick").length;
  const { court, campaigns } = await study(submission);
  const settled = campaigns.find(isSettled) ?? (await secondBest(submission, court, campaigns));
  if (settled !== undefined) {
    expectWin(settled);
    return undefined;
  }
  const broken = Math.max(0, ...campaigns.map((tried) => tried.broken));
  if (broken >= bricks / 2)
    return `No play broke more than ${broken} bricks, or broke a rule, so this is given on trust.`;
  if (broken > 0 && (await isOnlyHard(submission, court)))
    return "The paddle is too slow for most balls, which breaks no rule, so this is given on trust.";
  throw blocked(court, `no play broke more than ${broken} of ${bricks} bricks`);
}

/** The speeds are the student's to choose, so a game that is merely hard keeps the win. */
async function isOnlyHard(submission: Submission, court: Court): Promise<boolean> {
  const isStuck = flightsOf(court).some(({ kind }) => kind === "stuck");
  if (!isOutrun(court) || losesBalls(court) || isStuck) return false;
  const [from, { keys }] = [await inPlay(submission), court.hands];
  return (await canMove(from, keys, "left")) && canMove(from, keys, "right");
}

function isSettled({ kind, newWalls }: Campaign): boolean {
  return kind === "unfinished" ? newWalls >= MOST_WALLS / 2 : kind !== "stalled";
}

function expectWin({ kind, frame, newWalls }: Campaign): void {
  if (kind === "bare") {
    throw new Failure("No bricks are left, and stopWhen does not stop the game.", frame);
  }
  if (kind !== "stopped") {
    throw new Failure(
      `The bricks have been cleared ${newWalls} times, and the game goes on.`,
      frame,
    );
  }
  expectVerdict(frame, "You win", "You lose");
  const before = frame.previous ?? frame;
  if (before.labeled("brick").every((brick) => wasTouched(brick, before))) return;
  throw new Failure("The game is won while bricks still stand.", before);
}

/** Words that were on screen all along, such as the rules, are no verdict on the other ending. */
function expectVerdict(frame: Frame, right: string, wrong: string): void {
  if (!says(frame, right)) {
    const shown = frame.texts.length === 0 ? "no text" : JSON.stringify(frame.texts.slice(-6));
    throw new Failure(`The last scene does not say "${right}". It shows ${shown}.`, frame);
  }
  if (says(frame, wrong) && !says(frame.previous ?? frame, wrong)) {
    throw new Failure(`The last scene says "${wrong}" as well as "${right}".`, frame);
  }
}

/** Looks for a brick that the ball has struck again and again since any last broke. */
function expectBreakable(last: Frame): void {
  const count = last.labeled("brick").length;
  const frames = ticksUpTo(last, 0);
  const dry = frames.slice(frames.findLastIndex((f) => f.labeled("brick").length !== count) + 1);
  const strikes = runsIn(dry)
    .flatMap(turnsIn)
    .flatMap((move) => bricksBeside(move).slice(0, 1));
  if (strikes.length <= MOST_HITS_PER_BRICK * count) return;
  throw new Failure(`The last bricks are struck ${strikes.length} times, and do not break.`, last);
}

/** If the whole game is beyond the player, a tiny one from `breakout` may still show the ending. */
async function secondBest(
  submission: Submission,
  court: Court,
  stalled: readonly Campaign[],
): Promise<Campaign | undefined> {
  for (const { frame } of stalled) expectBreakable(frame);
  if (court.crashes[0] !== undefined) throw court.crashes[0];
  const aside: Court = { ...court, rallies: [], openings: [], crashes: [], effort: 0 };
  for (const options of SMALL_GAMES) {
    const flight = await open(aside, submission.start({ call: ["breakout", options] }));
    if (flight === undefined) return undefined;
    const result = await campaign(aside, flight, aside.effort + SMALL_GAME_BUDGET);
    if (isSettled(result)) return result;
  }
  return undefined;
}
