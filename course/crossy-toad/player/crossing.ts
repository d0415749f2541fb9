// Plans a way through the traffic that has been watched, and then plays it.
import { press, release, ticks, type KeyEvent, type WorldEvent } from "big-bang-ts";
import { Failure, type Frame } from "big-bang-ts/course";
import { gapBetween, HIT, LANE_HEIGHT, says, toadAt, toadOf, type Road } from "./road.ts";

/** A place and a time that the toad can get to unharmed, and how. */
interface Foothold {
  readonly hops: number;
  readonly tick: number;
  readonly from: Foothold | undefined;
}

/** The room to leave beside each car: plenty if there is any, since a game's boxes may be off. */
const MARGINS = [130, 60, 20, 2];

export function tap(key: KeyEvent): readonly WorldEvent[] {
  return [press(key), release(key)];
}

/** The words may still be up from an earlier hit. */
function isNewHit(frame: Frame): boolean {
  const before = frame.previous ?? frame;
  const costsLife = frame.labeled("life").length < before.labeled("life").length;
  return says(frame, HIT) && (costsLife || !says(before, HIT));
}

/** The frame in which the toad arrives in this lane, straight up from where it starts. */
export async function reach(road: Road, lane: number): Promise<Frame> {
  const hop = await hopOf(road);
  const goal = Math.ceil((lane * LANE_HEIGHT) / hop - 0.01);
  let arrival: Frame | undefined;
  for (const margin of MARGINS) {
    const way = plan(road, hop, goal, margin);
    const frames = way === undefined ? [] : await road.start.play(eventsTo(way));
    arrival = frames.at(-1) ?? arrival;
    if (arrival !== undefined && !frames.some(isNewHit)) return arrival;
  }
  const why =
    arrival === undefined
      ? "The traffic never leaves a way across."
      : "The toad is hit though no car touches it.";
  throw new Failure(why, arrival ?? road.start);
}

/** A game whose hop is the wrong length loses that item, and can still be crossed. */
async function hopOf(road: Road): Promise<number> {
  const way = plan(road, LANE_HEIGHT, 1, 20);
  const hopped = await road.start.after(way === undefined ? tap("up") : eventsTo(way));
  const hop = toadAt(road.start).y - toadAt(hopped).y;
  if (hop >= 1) return hop;
  throw new Failure(
    'This cannot be checked, since "up" does not move the toad up at once.',
    hopped,
  );
}

function plan(
  { start, frames }: Road,
  hop: number,
  goal: number,
  margin: number,
): Foothold | undefined {
  const toad = toadOf(start);
  const isSafe = (hops: number, tick: number): boolean => {
    const box = {
      ...toad,
      left: toad.left - margin,
      width: toad.width + 2 * margin,
      top: toad.top - hops * hop,
    };
    const cars = frames.slice(tick, tick + 2).flatMap((frame) => frame.labeled("car"));
    return hops === 0 || cars.every((car) => gapBetween(car, box) >= 0);
  };
  let held: readonly Foothold[] = [{ hops: 0, tick: 0, from: undefined }];
  for (let tick = 1; tick < frames.length - 1; tick += 1) {
    const next = new Map<number, Foothold>();
    for (const from of held) {
      if (!isSafe(from.hops, tick)) continue;
      for (const hops of [from.hops, from.hops + 1]) {
        if (!next.has(hops) && isSafe(hops, tick)) next.set(hops, { hops, tick, from });
      }
    }
    if (next.has(goal)) return next.get(goal);
    held = [...next.values()];
  }
  return undefined;
}

function eventsTo(last: Foothold): readonly WorldEvent[] {
  const backwards: (readonly WorldEvent[])[] = [];
  for (let at = last; at.from !== undefined; at = at.from) {
    backwards.push([ticks(1), ...(at.hops > at.from.hops ? tap("up") : [])]);
  }
  return backwards.reverse().flat();
}

/** Sits in the road until a car has run well into the toad, or the game says that one has. */
export async function sitUntilHit(from: Frame): Promise<Frame> {
  const spot = toadOf(from);
  const isRunOver = (frame: Frame): boolean =>
    frame
      .labeled("car")
      .some((car) => gapBetween(car, spot) < -0.9 * Math.min(spot.width, car.height / 2));
  let frame = from;
  while (frame.tick < from.tick + 6000 && !frame.isStopped) {
    const frames = await frame.play([ticks(100)]);
    const hit = frames.find(isNewHit);
    if (hit !== undefined) return hit;
    const over = frames.find(isRunOver);
    if (over !== undefined) return (await over.play([ticks(30)])).find(isNewHit) ?? over;
    frame = frames.at(-1) ?? frame;
  }
  if (frame.isStopped) return frame;
  throw new Failure("This cannot be checked, since no car ever reaches the toad.", frame);
}
