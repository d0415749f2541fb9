// The item that students see only once grades are published.
import type { Box } from "big-bang-ts";
import { Failure, type Frame, type Item, type Submission } from "big-bang-ts/course";
import { hasLabels } from "../checks/toad.ts";
import { reach, sitUntilHit } from "../player/crossing.ts";
import {
  carsIn,
  gapBetween,
  HIT,
  roadsOf,
  says,
  speedIn,
  toadOf,
  trafficLanes,
} from "../player/road.ts";

/** Room for a padded label, in pixels. A box that is not centred is out by half a car. */
const SLACK = 16;

/** Has a car run into the toad from each side, and sees how near it is when the game notices. */
async function hitsByBoxes(submission: Submission): Promise<void> {
  await hasLabels(submission);
  const [road] = await roadsOf(submission);
  // A lane whose cars have gone for good is another item's business.
  const last = road.frames.at(-1) ?? road.start;
  const isNear = ({ left }: Box): boolean => Math.abs(left - last.width / 2) < 1.5 * last.width;
  const busy = trafficLanes(road).filter((lane) => carsIn(lane, last, road).some(isNear));
  const lanes = [-1, 1].flatMap((way) => busy.find((lane) => speedIn(lane, road) * way > 0) ?? []);
  if (lanes.length === 0) throw new Failure("This cannot be checked, since no car moves.");
  for (const lane of lanes) {
    const from = await reach(road, lane);
    const hit = await sitUntilHit(from);
    const toad = toadOf(from);
    const noticed = firstNotice(hit, from);
    const gap = Math.min(
      ...(noticed.previous ?? noticed).labeled("car").map((car) => gapBetween(car, toad)),
    );
    const slack = SLACK + 2 * Math.abs(speedIn(lane, road));
    if (gap < -slack)
      throw new Failure("A car's box is well into the toad's, with no hit.", noticed.previous);
    if (gap > slack)
      throw new Failure(
        `The toad is hit by a car ${Math.round(gap)} pixels away.`,
        noticed.previous,
      );
  }
}

/** With the wrong words, a hit still shows as a lost life, a toad that has moved, or the end. */
function firstNotice(hit: Frame, from: Frame): Frame {
  if (says(hit, HIT)) return hit;
  const signs = (frame: Frame): string =>
    JSON.stringify([frame.texts.length, frame.labeled("life").length, frame.labeled("toad")]);
  let notice = hit;
  for (let at: Frame | undefined = hit; at !== undefined && at !== from; at = at.previous) {
    if (signs(at) !== signs(from)) notice = at;
  }
  return notice;
}

const items: readonly Item[] = [
  {
    name: "Play: collisions use bounding boxes centred on the sprites",
    points: 12,
    judge: hitsByBoxes,
  },
];

export default items;
