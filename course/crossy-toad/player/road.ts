// What the player reads from a frame. Lanes are counted upwards from the toad's first, which is 0.
import { centerOf, ticks, type Box, type Posn } from "big-bang-ts";
import { shared, type Frame } from "big-bang-ts/course";

export const LANE_HEIGHT = 100;
export const HIT = "You've been hit";
export const WIN = "You win!";

/** The traffic of one seed, watched from the verge. */
export interface Road {
  readonly start: Frame;
  /** One for each tick, from the first frame on. */
  readonly frames: readonly Frame[];
}

const SEEDS = [1, 2, 3, 4];
const WATCH_TICKS = 1500;

export const roadsOf = shared(async (submission) => {
  const roads: Road[] = [];
  for (const seed of SEEDS) roads.push(await watch(await submission.start({ seed })));
  return roads as [Road, ...Road[]];
});

export async function watch(start: Frame): Promise<Road> {
  return { start, frames: [start, ...(await start.play([ticks(WATCH_TICKS)]))] };
}

/** A life may be drawn as a little toad, label and all, so the toad is the largest. */
export function toadOf(frame: Frame): Box {
  return frame.labeled("toad").reduce((a, b) => (b.width > a.width ? b : a), frame.find("toad"));
}

export function toadAt(frame: Frame): Posn {
  return centerOf(toadOf(frame));
}

export function laneOf(box: Box, { start }: Road): number {
  return Math.round((toadAt(start).y - centerOf(box).y) / LANE_HEIGHT);
}

export function topLane({ start }: Road): number {
  return Math.floor((toadAt(start).y - 1) / LANE_HEIGHT);
}

export function trafficLanes(road: Road): readonly number[] {
  return Array.from({ length: Math.max(0, topLane(road) - 1) }, (_, n) => n + 1);
}

export function carsIn(lane: number, frame: Frame, road: Road): readonly Box[] {
  return frame.labeled("car").filter((car) => laneOf(car, road) === lane);
}

/** How far a lane's first car goes in a tick: the median, which a wrap round does not upset. */
export function speedIn(lane: number, road: Road, from = 0): number {
  const xs = road.frames.slice(from, from + 200).map((frame) => carsIn(lane, frame, road)[0]?.left);
  const steps = xs.flatMap((x, n) => {
    const later = xs[n + 4];
    return x === undefined || later === undefined ? [] : [(later - x) / 4];
  });
  return steps.sort((a, b) => a - b)[Math.floor(steps.length / 2)] ?? 0;
}

/** The space between two boxes, which is negative by as much as they overlap. */
export function gapBetween(a: Box, b: Box): number {
  const [p, q] = [centerOf(a), centerOf(b)];
  const across = Math.abs(p.x - q.x) - (a.width + b.width) / 2;
  return Math.max(across, Math.abs(p.y - q.y) - (a.height + b.height) / 2);
}

/** Does the scene show these words, in any capitals and with either kind of apostrophe? */
export function says({ texts }: Frame, words: string): boolean {
  const plain = (text: string): string =>
    text.toLowerCase().replaceAll("’", "'").replace(/\s+/g, " ");
  return plain(texts.join(" ")).includes(plain(words));
}
