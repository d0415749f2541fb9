import { isSound, type Audio, type Sound } from "../sound/sound.ts";
import type { WorldEvent } from "./event.ts";
import { ask, type Answer, type Occasion } from "./guards/blame.ts";
import type { Program } from "./program.ts";

const SOUND: Answer<Sound> = { words: "a sound, or silence", test: isSound };

/** What is heard of one step, if the program has `toSound`. */
export function effectOf<W>(
  { toSound }: Program<W>,
  before: W,
  event: WorldEvent,
  after: W,
  when: Occasion = event,
): Audio | undefined {
  if (toSound === undefined) return undefined;
  return ask("toSound", (world) => toSound(before, event, world), after, SOUND, when) as Audio;
}

/** The music of a world, if the program has `toMusic`. `when` is the event that led to it. */
export function musicOf<W>({ toMusic }: Program<W>, world: W, when?: Occasion): Audio | undefined {
  return toMusic && (ask("toMusic", toMusic, world, SOUND, when) as Audio);
}
