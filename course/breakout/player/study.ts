// The plays that the checks judge. Each is played once, when a check first asks for it.
import { ticks } from "big-bang-ts";
import { Failure, shared, type Frame, type Submission } from "big-bang-ts/course";
import { isOutrun, losesBalls, rally, surviving, type Court } from "./court.ts";
import { fly, nudged, type Flight } from "./flight.ts";
import { findHands, type Hands } from "./hands.ts";
import { dodgeAll } from "./losing.ts";
import type { Rally, Stroke } from "./rally.ts";
import { ballOf, paddleOf, patience, says, ticksUpTo } from "./sight.ts";
import { campaign, type Campaign } from "./winning.ts";

export interface Study {
  readonly court: Court;
  /** Plays in which the paddle dodged every ball. */
  readonly losses: readonly (readonly Rally[])[];
  readonly campaigns: readonly Campaign[];
}

const SEEDS = [1, 2, 3];

/** In ticks, about two hours of play. */
const BUDGET = 600_000;

/** Catches at the ends of the paddle and from its side, where bounces most often go wrong. */
const AWKWARD: readonly Stroke[] = [
  ...[-0.56, -0.5, -0.25, 0, 0.25, 0.5, 0.56].map((offset) => ({ kind: "catch", offset }) as const),
  ...[1, 2, 3, 5].map((delay) => ({ kind: "lunge", delay }) as const),
];

const NO_HANDS: Hands = {
  keys: { left: "left", right: "right" },
  ...{ taps: 0, topSpeed: 0, meanSpeed: 0, slide: 0, isRestless: false },
};

/** The first frame that shows this label. A game may open with a pause in which it does not. */
export async function firstWith(submission: Submission, name: string): Promise<Frame> {
  const start = await submission.start({ seed: SEEDS[0] ?? 0 });
  const shows = (frame: Frame): boolean =>
    (name === "ball" ? ballOf(frame) : frame.labeled(name)[0]) !== undefined;
  if (shows(start)) return start;
  const later = (await start.play([ticks(patience(start))])).find(shows);
  if (later !== undefined) return later;
  throw new Failure(
    `The scene is missing the label "${name}". Draw that part as label("${name}", image).`,
    start,
  );
}

/** A frame soon after the first ball has begun to fly, when the paddle is sure to answer. */
export const inPlay = shared(async (submission) => {
  const start = await firstWith(submission, "paddle");
  const flight = await fly(start)
    .then(nudged)
    .catch(() => undefined);
  if (flight?.kind === "landing") return flight.start;
  const frames = flight === undefined ? [] : ticksUpTo(flight.frame, 0);
  const height = (frame: Frame): number | undefined => ballOf(frame)?.top;
  const flying = frames.find((frame) => height(frame) !== height(start));
  return flying !== undefined && paddleOf(flying) !== undefined ? flying : start;
});

export const handsOf = shared(async (submission) => findHands(await inPlay(submission)));

export const study = shared(async (submission): Promise<Study> => {
  await firstWith(submission, "ball");
  await firstWith(submission, "paddle");
  const crashes: Failure[] = [];
  const hands = (await surviving({ crashes }, handsOf(submission))) ?? NO_HANDS;
  const court: Court = { hands, crashes, rallies: [], openings: [], effort: 0 };
  const openings: Flight[] = [];
  for (const seed of SEEDS) {
    const flight = await open(court, submission.start({ seed }));
    if (flight !== undefined) openings.push(flight);
  }
  const losses = await tryToLose(court, openings);
  await playAwkwardly(court, openings);
  const hasBricks = openings.some(
    ({ frame }) => (frame.previous ?? frame).labeled("brick").length > 0,
  );
  return { court, losses, campaigns: hasBricks ? await tryToWin(court, openings) : [] };
});

/** The first flight of a new game. */
export async function open(court: Court, start: Promise<Frame>): Promise<Flight | undefined> {
  const flight = await surviving(court, start.then(fly));
  if (flight === undefined) return undefined;
  const served = await nudged(flight);
  court.openings.push(...new Set([flight, served]));
  return served;
}

async function tryToLose(court: Court, openings: readonly Flight[]): Promise<Study["losses"]> {
  const losses: (readonly Rally[])[] = [];
  for (const opening of openings) {
    const rallies = await dodgeAll(court, opening);
    losses.push(rallies);
    const end = rallies.at(-1)?.end;
    if (end?.kind === "stopped" && says(end.frame, "You lose")) break;
  }
  return losses;
}

async function playAwkwardly(court: Court, openings: readonly Flight[]): Promise<void> {
  const [first] = openings.filter((flight) => flight.kind === "landing");
  if (first === undefined) return;
  // The first ball may come too soon for the paddle, or fall straight down, so use the second too.
  const second = (await rally(court, first, { kind: "catch", offset: 0.2 }))?.end;
  for (const stroke of AWKWARD)
    await rally(court, second?.kind === "landing" ? second : first, stroke);
}

async function tryToWin(court: Court, openings: readonly Flight[]): Promise<readonly Campaign[]> {
  const campaigns: Campaign[] = [];
  for (const opening of openings) {
    const result = await campaign(court, opening, BUDGET);
    campaigns.push(result);
    if (result.kind !== "stalled") break;
    // A fault or the speeds would stop the same game as soon again.
    const isHopeless = result.broken < opening.frame.labeled("brick").length / 4;
    if (isHopeless && areAlike(openings) && (losesBalls(court) || isOutrun(court))) break;
  }
  return campaigns;
}

/** Does the first ball fly the same way, whatever the seed? */
function areAlike(openings: readonly Flight[]): boolean {
  const ends = openings.map(({ frame }) => JSON.stringify([frame.tick, ballOf(frame)]));
  return new Set(ends).size === 1;
}
