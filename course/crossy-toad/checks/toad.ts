import { ticks, type KeyEvent } from "big-bang-ts";
import { Failure, type Frame, type Submission } from "big-bang-ts/course";
import { reach, tap } from "../player/crossing.ts";
import { LANE_HEIGHT, roadsOf, toadAt, toadOf } from "../player/road.ts";

/** A label may be a little larger than what it names. */
const OVERHANG = 0.15;

export async function hasLabels(submission: Submission): Promise<void> {
  const start = await submission.start();
  start.find("toad");
  const frames = [start, ...(await start.play([ticks(300)]))];
  if (!frames.some((frame) => frame.labeled("car").length > 0)) start.find("car");
}

export async function startsInMiddle(submission: Submission): Promise<void> {
  const start = await submission.start();
  const { x, y } = toadAt(start);
  if (Math.abs(x - start.width / 2) <= LANE_HEIGHT / 2 && y > start.height - 1.5 * LANE_HEIGHT)
    return;
  throw new Failure(
    `The toad starts at (${x}, ${y}) in a scene of ${start.width} × ${start.height}.`,
    start,
  );
}

export async function hopsOneLane(submission: Submission): Promise<void> {
  const [road] = await roadsOf(submission);
  const arrival = await reach(road, 1);
  let before = arrival;
  while (before.previous !== undefined && toadAt(before).y === toadAt(arrival).y)
    before = before.previous;
  expectHop("up", toadAt(before).y - toadAt(arrival).y, arrival);
  const back = await arrival.after(tap("down"));
  expectHop("down", toadAt(back).y - toadAt(arrival).y, back);
}

function expectHop(key: KeyEvent, distance: number, frame: Frame): void {
  if (Math.abs(distance - LANE_HEIGHT) <= 1) return;
  throw new Failure(
    `"${key}" moves the toad ${key} by ${distance}, and a lane is ${LANE_HEIGHT}.`,
    frame,
  );
}

export async function hopsSideways(submission: Submission): Promise<void> {
  const start = await submission.start();
  for (const [key, way] of [
    ["left", -1],
    ["right", 1],
  ] as const) {
    const moved = await start.after(nudge(key));
    const [from, to] = [toadAt(start), toadAt(moved)];
    if ((to.x - from.x) * way >= 1 && Math.abs(to.y - from.y) < LANE_HEIGHT / 2) continue;
    throw new Failure(`"${key}" does not move the toad ${key}.`, moved);
  }
}

export async function staysOnScreen(submission: Submission): Promise<void> {
  const start = await submission.start();
  for (const key of ["left", "right", "down"] as const) {
    const frames = await start.play(Array.from({ length: 250 }, () => nudge(key)).flat());
    const out = frames.find((frame) => !frame.isStopped && isOut(frame));
    if (out !== undefined) throw new Failure(`"${key}" takes the toad off the screen.`, out);
  }
}

/** Moves a toad that walks while a key is held, as well as one that hops. */
function nudge(key: KeyEvent): ReturnType<typeof tap> {
  return tap(key).flatMap((event) => [event, ticks(1)]);
}

function isOut(frame: Frame): boolean {
  const { left, top, width, height } = toadOf(frame);
  return (
    Math.max(-left, left + width - frame.width, top + height - frame.height) > OVERHANG * width
  );
}
