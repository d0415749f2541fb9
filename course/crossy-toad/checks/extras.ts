import { ticks, type Box, type KeyEvent } from "big-bang-ts";
import { Failure, type Frame, type Submission } from "big-bang-ts/course";
import { reach, sitUntilHit, tap } from "../player/crossing.ts";
import {
  gapBetween,
  HIT,
  roadsOf,
  says,
  toadAt,
  toadOf,
  topLane,
  watch,
  WIN,
  type Road,
} from "../player/road.ts";
import { firstHit, firstWin } from "./endings.ts";
import { speedsOf } from "./traffic.ts";

const PLAY_ON_KEYS = " \rrnpyabcdefghijklmostuvwxz".split("") as KeyEvent[];
const ARROWS = ["up", "down", "left", "right"] as const;
const MOST_LIVES = 12;

export async function collectsItems(submission: Submission): Promise<void> {
  const roads = await roadsOf(submission);
  roads[0].start.find("item");
  const progress = (frame: Frame): number =>
    -Math.min(frame.width, ...frame.labeled("item").map((item) => gapBetween(item, toadOf(frame))));
  for (const { start } of roads) {
    if (await start.reach(takesItem, { keys: ARROWS, progress, maxEvents: 10_000 })) return;
  }
  throw new Failure("The toad goes to an item, and the item stays.", roads[0].start);
}

/** Has an item just gone from under the toad, for some other reason than an ending? */
function takesItem(frame: Frame): boolean {
  if (says(frame, HIT) || says(frame, WIN)) return false;
  const isGone = (item: Box): boolean =>
    frame.labeled("item").every((other) => gapBetween(other, item) >= 0);
  const items = frame.previous?.labeled("item") ?? [];
  return items.some((item) => gapBetween(toadOf(frame), item) < 0 && isGone(item));
}

export async function animatesHit(submission: Submission): Promise<void> {
  const hit = await firstHit(submission);
  const { left, top, width, height } = toadOf(hit.previous ?? hit);
  const around = { left: left - 50, top: top - 50, width: width + 100, height: height + 100 };
  const frames = [hit, ...(await hit.play([ticks(24)]))].filter((_, n) => n % 3 === 0);
  const pictures = new Set<string>();
  for (const frame of frames) {
    const isOfCar = (box: Box): boolean => frame.labeled("car").some((car) => isInside(box, car));
    const shapes = await frame.shapesIn(around);
    pictures.add(JSON.stringify(shapes.filter(({ box }) => !isOfCar(box))));
  }
  if (pictures.size < 3) throw new Failure("Nothing near the toad moves after a hit.", hit);
}

function isInside(box: Box, car: Box): boolean {
  const isAcross = box.left >= car.left - 3 && box.left + box.width <= car.left + car.width + 3;
  return isAcross && box.top >= car.top - 3 && box.top + box.height <= car.top + car.height + 3;
}

export async function hasLives(submission: Submission): Promise<void> {
  const [{ start }] = await roadsOf(submission);
  start.find("life");
  const [before, next] = [
    start.labeled("life").length,
    await backAtStart(await firstHit(submission), start),
  ];
  if (next === undefined)
    throw new Failure("After one hit, the toad does not start again.", await firstHit(submission));
  const after = next.labeled("life").length;
  if (after !== before - 1)
    throw new Failure(`A hit takes the lives from ${before} to ${after}.`, next);
}

export async function getsHarder(submission: Submission): Promise<void> {
  const [road] = await roadsOf(submission);
  let from = await firstWin(submission);
  // Chance can make one level easier than the last, so look at a few.
  for (let level = 2; level <= 4; level += 1) {
    const start = await playOn(from, road.start);
    if (start === undefined) break;
    const next = await watch(start);
    if (dangerOf(next) > 1.05 * dangerOf(road)) return;
    from = await reach(next, topLane(next));
  }
  throw new Failure("No win leads to a level with more, longer or faster cars.", from);
}

function dangerOf(road: Road): number {
  const length = road.start.labeled("car").reduce((sum, { width }) => sum + width, 0);
  return length * speedsOf(road).reduce((sum, speed) => sum + Math.abs(speed), 0);
}

export async function playsAgain(submission: Submission): Promise<void> {
  const [{ start }] = await roadsOf(submission);
  const lives = start.labeled("life").length;
  let hit = await firstHit(submission);
  for (let left = Math.min(lives, MOST_LIVES) - 1; left > 0; left -= 1) {
    const next = await backAtStart(hit, start);
    if (next !== undefined) hit = await sitUntilHit(await reach(await watch(next), 1));
  }
  if ((await playOn(hit, start))?.labeled("life").length === lives) return;
  throw new Failure("After the last life is lost, no key starts a new game.", hit);
}

/** The first frame, in the next ten seconds, that has the toad ready to cross again. */
async function backAtStart(from: Frame, start: Frame): Promise<Frame | undefined> {
  const frames = await from.play([ticks(Math.ceil(10 * from.ticksPerSecond))]);
  const ready = frames.filter((frame) => isReady(frame, start));
  return ready.find((frame) => !says(frame, HIT)) ?? ready[0];
}

/** Waits for the game to go on by itself, and then tries each key. */
async function playOn(from: Frame, start: Frame): Promise<Frame | undefined> {
  const unasked = await backAtStart(from, start);
  if (
    unasked !== undefined &&
    unasked.labeled("life").length >= Math.min(1, start.labeled("life").length)
  )
    return unasked;
  const waiting = await from.after([ticks(Math.ceil(10 * from.ticksPerSecond))]);
  for (const key of PLAY_ON_KEYS) {
    const next = await waiting.after([...tap(key), ticks(1)]);
    if (isReady(next, start) && next.texts.join() !== waiting.texts.join()) return next;
  }
  return undefined;
}

function isReady(frame: Frame, start: Frame): boolean {
  if (frame.isStopped || frame.labeled("toad").length === 0 || says(frame, WIN)) return false;
  return Math.abs(toadAt(frame).y - toadAt(start).y) < 1;
}
