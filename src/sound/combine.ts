import { expectNonNegative, expectNumber, wrongArgument } from "../messages/arguments.ts";
import { expectSound, makeSound } from "./make.ts";
import { isSound, type Audio, type Size, type Sound } from "./sound.ts";

/** Ten octaves, which is all of hearing. */
const MOST_SEMITONES = 120;

/**
 * The sounds, one after another, as `beside` puts images.
 *
 * @example
 * ```ts
 * const doorbell = inOrder(tone("E5", 0.4), tone("C5", 0.6));
 * checkExpect(soundDuration(doorbell), 1);
 * ```
 */
export function inOrder(...sounds: readonly Sound[]): Sound {
  return join("inOrder", sounds, (total, samples) => total + samples);
}

/**
 * The sounds, all starting at once, as `overlay` puts images. It lasts as long as the longest.
 *
 * @example
 * ```ts
 * const chord = together(tone("C4", 1), tone("E4", 1), tone("G4", 2));
 * checkExpect(soundDuration(chord), 2);
 * ```
 */
export function together(...sounds: readonly Sound[]): Sound {
  return join("together", sounds, Math.max);
}

/**
 * A sound made softer, by a factor below 1, or louder.
 *
 * @example
 * ```ts
 * checkExpect(scaleVolume(0, tone("C4", 1)), rest(1));
 * ```
 */
export function scaleVolume(factor: number, sound: Sound): Sound {
  expectSoundLast("scaleVolume", "the factor", factor);
  expectNonNegative("scaleVolume", "the factor", factor);
  const inner = expectSound("scaleVolume", "the second argument", sound);
  return makeSound("scaleVolume", { kind: "volume", factor, inner }, around(inner));
}

/**
 * A sound made higher by so many semitones, or lower if that is negative. Its length stays the same.
 *
 * @example
 * ```ts
 * checkExpect(transpose(12, tone("C4", 1)), tone("C5", 1));
 * ```
 */
export function transpose(semitones: number, sound: Sound): Sound {
  expectSoundLast("transpose", "the semitones", semitones);
  expectNumber("transpose", "the semitones", semitones);
  if (Math.abs(semitones) > MOST_SEMITONES) {
    const range = `-${MOST_SEMITONES} to ${MOST_SEMITONES}`;
    throw wrongArgument("transpose", range, "the semitones", semitones, ". An octave is 12.");
  }
  const inner = expectSound("transpose", "the second argument", sound);
  return makeSound("transpose", { kind: "transpose", semitones, inner }, around(inner));
}

/**
 * A sound that dies away evenly, from its full volume at the start to nothing at the end.
 *
 * @example
 * ```ts
 * const bell = fadeOut(tone("C6", 1));
 * checkExpect(soundDuration(bell), 1);
 * ```
 */
export function fadeOut(sound: Sound): Sound {
  const inner = expectSound("fadeOut", "its argument", sound, ". It takes only the sound.");
  if (inner.samples === 0) return inner;
  const size = { ...around(inner), fades: inner.fades + 1 };
  return makeSound("fadeOut", { kind: "fade", inner }, size);
}

function join(
  kind: "inOrder" | "together",
  given: readonly unknown[],
  lengthOf: (soFar: number, samples: number) => number,
): Sound {
  // The last argument is a list in `list.reduce(inOrder)` too.
  const advice = given.some(Array.isArray) ? ". To pass a list's items, write ...list" : "";
  const sounds = given.map((each, at) => expectSound(kind, `sound number ${at + 1}`, each, advice));
  const size = sounds.reduce<Size>(
    (total, sound) => ({
      samples: lengthOf(total.samples, sound.samples),
      voiced: total.voiced + sound.voiced,
      parts: total.parts + sound.parts,
      fades: Math.max(total.fades, sound.fades),
    }),
    { samples: 0, voiced: 0, parts: 1, fades: 0 },
  );
  return makeSound(kind, { kind, sounds }, size);
}

/** The size of one operation on a sound. */
function around({ samples, voiced, parts, fades }: Audio): Size {
  return { samples, voiced, parts: parts + 1, fades };
}

function expectSoundLast(caller: string, role: string, given: unknown): void {
  if (isSound(given))
    throw wrongArgument(caller, "a number", role, given, ". The sound comes last.");
}
