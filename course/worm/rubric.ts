import { centerOf, distance, type Posn } from "big-bang-ts";
import { Failure, recipeItems, shared, type Frame, type Submission } from "big-bang-ts/course";

export const keys = ["left", "up", "right", "down"] as const;
export const at = (frame: Frame, name = "head"): Posn => centerOf(frame.find(name));
export const last = (frame: Frame): Frame => frame.previous ?? frame;
const tail = (frame: Frame): readonly Posn[] => frame.labeled("tail").map(centerOf);
export const isTail = (f: Frame, p: Posn): boolean => tail(f).some((q) => distance(p, q) < 1);
const hasRoom = (f: Frame): boolean =>
  distance(at(f), { x: f.width / 2, y: f.height / 2 }) < Math.min(f.width, f.height) / 3;
/** The key for the way that the head has just moved, if it has. */
export function wayOf(frame: Frame): (typeof keys)[number] | undefined {
  const [to, from] = [at(frame.isStopped ? last(frame) : frame), at(last(frame))];
  return keys[[to.x < from.x, to.y < from.y, to.x > from.x, to.y > from.y].indexOf(true)];
}
/** A play in which the worm grows long enough to bite itself. */
export const growth = shared(async (work) => {
  const start = await work.start();
  const gain = (f: Frame): number => tail(f).length - tail(start).length;
  const progress = (f: Frame): number => 1e4 * gain(f) - distance(at(f), at(f, "food"));
  const isLong = (f: Frame): boolean => gain(f) >= 5 && wayOf(f) !== undefined && hasRoom(f);
  const end = await start.reach(isLong, { keys, progress, maxEvents: 100_000 });
  if (!end) throw new Failure('No play gives the worm five more "tail" segments.', start);
  const frames = [end];
  for (const frame of frames) if (frame.previous) frames.push(frame.previous);
  return { end, frames: frames.reverse(), gain: gain(end) };
});
async function turns(work: Submission): Promise<void> {
  for (const [n, key] of keys.entries()) {
    const [start, across] = [await work.start(), keys.filter((_, m) => (m + n) % 2 === 1)];
    const isReady = (f: Frame): boolean => hasRoom(f) && across.some((way) => way === wayOf(f));
    const from = await start.reach(isReady, { keys: across });
    if (await from?.reach((f) => wayOf(f) === key, { keys: [key] })) continue;
    throw new Failure(`No play turns the worm ${key} with the "${key}" key.`, from ?? start);
  }
}
async function eats(work: Submission): Promise<void> {
  const { end, frames, gain } = await growth(work);
  const meals = frames.filter((f) => distance(at(f, "food"), at(last(f), "food")) > 0).length;
  if (Math.abs(gain - meals) > 1) throw new Failure(`${meals} meals add ${gain} segments.`, end);
}
async function follows(work: Submission): Promise<void> {
  for (const f of (await growth(work)).frames.filter((f) => wayOf(f) && tail(f).length > 0)) {
    const fresh = tail(f).filter((p) => !isTail(last(f), p) && distance(p, at(last(f))) >= 1);
    if (tail(f).length > tail(last(f)).length || (isTail(f, at(last(f))) && !fresh[0])) continue;
    throw new Failure("A segment does not move to where the one in front of it was.", f);
  }
}
export default [
  { name: "Play: the arrow keys turn the worm", points: 20, judge: turns },
  { name: "Play: each meal adds a segment, and moves the food", points: 15, judge: eats },
  { name: "Play: the tail follows the head", points: 15, judge: follows },
  ...recipeItems({ rules: 10, coverage: 10 }),
];
