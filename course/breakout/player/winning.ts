// Plays to win. When a ball is lost, the player goes back a few rallies and tries something else.
import { makeSeed, withRandom, type Random } from "big-bang-ts";
import type { Frame } from "big-bang-ts/course";
import { chooseOffset, shotIn, type Shot } from "./aim.ts";
import { rally, type Court } from "./court.ts";
import type { Flight, Landing } from "./flight.ts";
import type { Rally, Stroke } from "./rally.ts";
import { ballOf, livesOf, paddleOf, patience, says, ticksUpTo } from "./sight.ts";

/** How a try at winning ended. */
export interface Campaign extends Progress {
  readonly kind: "stopped" | "bare" | "endless" | "stalled" | "unfinished";
  readonly frame: Frame;
}

interface Progress {
  readonly broken: number;
  /** How many times the bricks were renewed. */
  readonly newWalls: number;
  /** Since when there have been no bricks, if there are none. */
  readonly bareSince: number | undefined;
}

interface Stage extends Progress {
  readonly landing: Landing;
}

export const MOST_WALLS = 25;
const TRIES = 3;

/** When to give up, all counted since the last new best. */
const MOST = { rallies: 240, effort: 70_000 };

/** A lost ball counts as this many rallies, since a game that loses many is seldom worth more. */
const SETBACK = 3;

/** Plays on from a game's first flight, until `court.effort` reaches `budget`. */
export async function campaign(court: Court, first: Flight, budget: number): Promise<Campaign> {
  const outset = progressOver({ broken: 0, newWalls: 0, bareSince: undefined }, first.frame, 0);
  if (first.kind !== "landing") return verdictOn(first, outset) ?? stalled(first, outset);
  const path: Stage[] = [{ ...outset, landing: first }];
  const shots: Shot[] = [];
  let [best, since] = [path[0] as Stage, { setbacks: 0, rallies: 0, effort: court.effort }];
  while (since.rallies + SETBACK * since.setbacks < MOST.rallies) {
    const stage = path.at(-1) as Stage;
    if (court.effort - since.effort > MOST.effort) break;
    if (court.effort > budget) return { ...stage, kind: "unfinished", frame: stage.landing.frame };
    const [played, isWanted] = await bestTry(court, stage.landing, shots, (since.rallies += 1));
    const progress = progressOver(stage, played?.end.frame, stage.landing.frame.tick);
    const verdict = played === undefined ? undefined : verdictOn(played.end, progress);
    if (verdict !== undefined) return verdict;
    // Every fourth time, a ball that cannot be saved is let go.
    const isAccepted = isWanted || (since.setbacks += 1) % 4 === 0;
    if (isAccepted && played?.end.kind === "landing")
      path.push({ ...progress, landing: played.end });
    else
      path.length = Math.max(
        1,
        path.length - 1 - (since.setbacks % 3) - Math.floor(since.setbacks / 12),
      );
    const reached = path.at(-1) as Stage;
    if (reached.broken + reached.newWalls > best.broken + best.newWalls) {
      since = { setbacks: 0, rallies: 0, effort: court.effort };
    }
    if (reached.broken + reached.newWalls >= best.broken + best.newWalls) best = reached;
  }
  return stalled(best.landing, best);
}

async function bestTry(
  court: Court,
  landing: Landing,
  shots: Shot[],
  dryRallies: number,
): Promise<[Rally | undefined, isWanted: boolean]> {
  let played: Rally | undefined;
  for (let tries = 0; tries < TRIES; tries += 1) {
    const [stroke] = withRandom(makeSeed(court.rallies.length), (random) =>
      tries === 0 ? firstChoice(landing, shots, dryRallies, random) : saferChoice(tries, random),
    );
    played = await rally(court, landing, stroke);
    if (played === undefined) continue;
    shots.push(...[shotIn(played) ?? []].flat());
    const { end, isReturned } = played;
    const isInReach =
      end.kind === "landing" && Math.abs(end.move.at.x / end.frame.width - 0.5) < 0.55;
    const goesOn = isInReach && (isReturned || stroke.kind === "dodge");
    if (goesOn || (isReturned && isFinished(end.frame))) return [played, true];
  }
  return [played, false];
}

/** A ball that bounces like light can circle for ever; a late catch or a new ball changes its path. */
function firstChoice(
  landing: Landing,
  shots: readonly Shot[],
  dry: number,
  random: Random,
): Stroke {
  if (dry % 70 === 0 && livesOf(landing.frame) > 1) return { kind: "dodge" };
  if (dry > 12 && random.int(1, 3) === 1) return { kind: "lunge", delay: random.int(1, 4) };
  return { kind: "catch", offset: chooseOffset(landing, shots, random) };
}

function saferChoice(tries: number, random: Random): Stroke {
  return { kind: "catch", offset: random.real(-0.3, 0.3) / tries };
}

function verdictOn({ kind, frame }: Flight, progress: Progress): Campaign | undefined {
  if (kind === "stopped") return isFinished(frame) ? { ...progress, kind, frame } : undefined;
  const isBare = frame.tick - (progress.bareSince ?? Infinity) >= patience(frame) - 5;
  if (isBare) return { ...progress, kind: "bare", frame };
  return progress.newWalls >= MOST_WALLS ? { ...progress, kind: "endless", frame } : undefined;
}

/** Is this the end of a game that was not lost by a miss? */
function isFinished(frame: Frame): boolean {
  if (!frame.isStopped) return frame.labeled("brick").length === 0;
  const before = frame.previous ?? frame;
  if (says(frame, "You win") && !says(before, "You win")) return true;
  const [ball, paddle] = [ballOf(before), paddleOf(before)];
  // A fast ball can go from above the paddle to below the screen in one tick.
  const fall = Math.max(
    0,
    (ball?.top ?? 0) - (ballOf(ticksUpTo(before, before.tick - 1)[0] ?? before)?.top ?? 0),
  );
  const isHigh =
    ball !== undefined && paddle !== undefined && ball.top + ball.height + fall < paddle.top;
  return before.labeled("brick").length <= (isHigh ? 3 : 0);
}

function stalled({ frame }: Flight, { broken, newWalls, bareSince }: Progress): Campaign {
  return { kind: "stalled", frame, broken, newWalls, bareSince };
}

function progressOver(from: Progress, last: Frame | undefined, firstTick: number): Progress {
  let { broken, newWalls, bareSince } = from;
  let isBuilding = firstTick === 0;
  const frames = last === undefined ? [] : ticksUpTo(last, firstTick).filter((f) => !f.isStopped);
  frames.forEach((frame, index) => {
    const count = frame.labeled("brick").length;
    const change = count - (frames[index - 1] ?? frame).labeled("brick").length;
    if (change < 0) broken -= change;
    if (change > 0 && !isBuilding) newWalls += 1;
    if (change !== 0) isBuilding = change > 0; // a new wall may go up a brick at a time
    bareSince = count === 0 ? (bareSince ?? frame.tick) : undefined;
  });
  return { broken, newWalls, bareSince };
}
