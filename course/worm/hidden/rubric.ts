import { ticks } from "big-bang-ts";
import { Failure, type Frame, type Submission } from "big-bang-ts/course";
import { at, growth, isTail, keys, last, wayOf } from "../rubric.ts";

const ends = (f: Frame, words: RegExp): boolean => f.isStopped && words.test(f.texts.join(" "));
async function hitsBorder(work: Submission): Promise<void> {
  for (const way of keys) {
    const from = await (await work.start()).reach((f) => wayOf(f) === way, { keys });
    const end = await from?.after([ticks(Math.ceil(60 * from.ticksPerSecond))]);
    if (end && ends(end, /hit\s+border/i)) continue;
    throw new Failure(`Going ${way}, the game does not stop on "worm hit border".`, end);
  }
}
async function hitsItself(work: Submission): Promise<void> {
  const { end } = await growth(work);
  const isBite = (f: Frame): boolean => isTail(f, at(f)) && isTail(last(f), at(f));
  const on = await end.reach((f) => !!wayOf(f) && isBite(last(f)), { keys, maxEvents: 5000 });
  if (on) throw new Failure("The worm crawls through its own tail.", last(on));
  if (await end.reach((f) => ends(f, /hit\s+itself/i), { keys })) return;
  throw new Failure('No play stops the game on "worm hit itself".', end);
}
export default [
  { name: "Play: each edge ends the game", points: 15, judge: hitsBorder },
  { name: "Play: its own tail ends the game", points: 15, judge: hitsItself },
];
