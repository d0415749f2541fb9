import { centerOf } from "big-bang-ts";
import { Failure, type Frame, type Submission } from "big-bang-ts/course";
import { carsIn, laneOf, roadsOf, speedIn, trafficLanes, type Road } from "../player/road.ts";
import { hasLabels } from "./toad.ts";

export async function lanesHaveCars(submission: Submission): Promise<void> {
  for (const road of await trafficOf(submission)) {
    const lanes = trafficLanes(road);
    const used = new Set(
      road.frames.flatMap((f) => f.labeled("car").map((car) => laneOf(car, road))),
    );
    const empty = lanes.find((lane) => !used.has(lane));
    if (empty !== undefined)
      throw new Failure(`Traffic lane ${empty}, from the bottom, has no car.`, road.start);
    if (used.size > lanes.length) throw new Failure("A car drives in a safe lane.", road.start);
  }
}

export async function runsBothWays(submission: Submission): Promise<void> {
  const roads = await trafficOf(submission);
  const hasBoth = (speeds: readonly number[]): boolean =>
    Math.min(...speeds) < 0 && Math.max(...speeds) > 0;
  if (roads.map(speedsOf).some(hasBoth)) return;
  throw new Failure(
    "No road has both a lane that runs left and one that runs right.",
    roads[0].start,
  );
}

export async function carsComeBack(submission: Submission): Promise<void> {
  const [road] = await trafficOf(submission);
  const moving = trafficLanes(road).filter((lane) => speedIn(lane, road) !== 0);
  if (moving.length === 0) throw new Failure("The cars do not move.", road.frames.at(-1));
  for (const lane of moving) {
    const speed = speedIn(lane, road);
    const lap = (2 * road.start.width) / Math.abs(speed);
    if (2 * lap > road.frames.length + lap / 2) continue; // too slow to have gone round yet
    const late = road.frames.slice(-Math.ceil(Math.max(lap * 0.75, road.frames.length / 4)));
    if (!late.some((frame) => showsCar(lane, frame, road))) {
      throw new Failure(
        `The cars of lane ${lane}, from the bottom, leave and do not come back.`,
        late.at(-1),
      );
    }
    const turned = road.frames.findIndex(
      (_, n) => n % 50 === 0 && speedIn(lane, road, n) * speed < 0,
    );
    if (turned !== -1)
      throw new Failure("A car turns round at the edge.", road.frames[turned + 100]);
  }
}

export async function comesFromSeed(submission: Submission): Promise<void> {
  const roads = await trafficOf(submission);
  const aspects = {
    "starting places": roads.map(({ start, frames }) =>
      (frames.find(hasCars) ?? start).labeled("car").map(centerOf),
    ),
    speeds: roads.map((road) => speedsOf(road).map((speed) => speed.toFixed(3))),
    colours: await Promise.all(roads.map(looksOf)),
  };
  for (const [aspect, bySeed] of Object.entries(aspects)) {
    if (new Set(bySeed.map((value) => JSON.stringify(value))).size > 1) continue;
    throw new Failure(
      `The cars' ${aspect} are the same for ${roads.length} different seeds.`,
      roads[0].start,
    );
  }
}

export function speedsOf(road: Road): readonly number[] {
  return trafficLanes(road).map((lane) => speedIn(lane, road));
}

async function trafficOf(submission: Submission): ReturnType<typeof roadsOf> {
  await hasLabels(submission);
  return roadsOf(submission);
}

function hasCars(frame: Frame): boolean {
  return frame.labeled("car").length > 0;
}

function showsCar(lane: number, frame: Frame, road: Road): boolean {
  return carsIn(lane, frame, road).some(
    ({ left, width }) => left + width > 0 && left < frame.width,
  );
}

/** How the first car of each lane looks, once it is wholly in view. */
async function looksOf(road: Road): Promise<readonly string[]> {
  const looks: string[] = [];
  for (const lane of trafficLanes(road)) {
    const frame = road.frames.find((at) => {
      const [car] = carsIn(lane, at, road);
      return car !== undefined && car.left > 0 && car.left + car.width < at.width;
    });
    const [car] = frame === undefined ? [] : carsIn(lane, frame, road);
    const shapes = frame === undefined || car === undefined ? [] : await frame.shapesIn(car);
    const large = shapes.filter(({ box }) => box.height > (car?.height ?? 0) / 4);
    looks.push([...new Set(large.map(({ look }) => look))].sort().join());
  }
  return looks;
}
