import { expectNonNegative, expectOneOf, wrongArgument } from "../messages/arguments.ts";
import { expectSound, MOST_SECONDS, plainNote, soundOfScore } from "./make.ts";
import { expectPitch, isNoteName, type NoteName } from "./pitch.ts";
import { SAMPLES_PER_SECOND, type Note, type Sound, type Wave } from "./sound.ts";
import { WAVES } from "./synthesise.ts";

/**
 * The sound of nothing, which takes no time. `toSound` gives it when there is nothing to hear.
 *
 * @example
 * ```ts
 * checkExpect(inOrder(silence, tone("C4", 1)), tone("C4", 1));
 * ```
 */
export const silence: Sound = /* @__PURE__ */ rest(0);

/**
 * One steady note. Its pitch is a name, such as "C4" for middle C, or a number of hertz.
 *
 * @example
 * ```ts
 * checkExpect(tone("A4", 0.5), tone(440, 0.5, "sine"));
 * ```
 */
export function tone(pitch: NoteName | number, seconds: number, wave: Wave = "sine"): Sound {
  expectOrder("tone", "pitch, seconds, wave", [pitch], seconds);
  const hertz = expectPitch("tone", "the pitch", pitch);
  const samples = expectSeconds("tone", seconds);
  expectOneOf("tone", "the wave", wave, WAVES);
  return single("tone", plainNote(wave, samples, hertz));
}

/**
 * A note that glides evenly from one pitch to another, as for a jump or a fall.
 *
 * @example
 * ```ts
 * const jump = slide("C4", "C5", 0.2, "square");
 * checkExpect(soundDuration(jump), 0.2);
 * ```
 */
export function slide(
  fromPitch: NoteName | number,
  toPitch: NoteName | number,
  seconds: number,
  wave: Wave = "sine",
): Sound {
  expectOrder("slide", "fromPitch, toPitch, seconds, wave", [fromPitch, toPitch], seconds);
  const from = expectPitch("slide", "the first pitch", fromPitch);
  const to = expectPitch("slide", "the last pitch", toPitch);
  const samples = expectSeconds("slide", seconds);
  expectOneOf("slide", "the wave", wave, WAVES);
  return single("slide", plainNote(wave, samples, from, to));
}

/**
 * A hiss, which is the same every time. Faded, it is a drum, and transposed down, a rumble.
 *
 * @example
 * ```ts
 * const crash = fadeOut(transpose(-36, noise(0.5)));
 * checkExpect(soundDuration(crash), 0.5);
 * ```
 */
export function noise(seconds: number): Sound {
  return single("noise", plainNote("noise", expectSeconds("noise", seconds), SAMPLES_PER_SECOND));
}

/**
 * A pause, to put between other sounds.
 *
 * @example
 * ```ts
 * checkExpect(soundDuration(inOrder(tone("C4", 1), rest(0.5), tone("C4", 1))), 2.5);
 * ```
 */
export function rest(seconds: number): Sound {
  return soundOfScore("rest", expectSeconds("rest", seconds), { notes: [], recordings: {} });
}

/**
 * How many seconds a sound lasts, to the nearest 48,000th.
 *
 * @example
 * ```ts
 * checkExpect(soundDuration(inOrder(tone("C4", 0.1), tone("D4", 0.2))), 0.3);
 * ```
 */
export function soundDuration(sound: Sound): number {
  return expectSound("soundDuration", "its argument", sound).samples / SAMPLES_PER_SECOND;
}

function single(caller: string, note: Note): Sound {
  return soundOfScore(caller, note.samples, { notes: [note], recordings: {} });
}

/** Refuses a wave in the place of a pitch, and a wave or a note in the place of the seconds. */
function expectOrder(
  caller: string,
  order: string,
  pitches: readonly unknown[],
  seconds: unknown,
): void {
  const isWave = (given: unknown): boolean => WAVES.includes(given as Wave);
  const advice = `. The order is ${caller}(${order}).`;
  if (pitches.some(isWave)) {
    throw wrongArgument(
      caller,
      "a note or a number of hertz",
      "a pitch",
      pitches.find(isWave),
      advice,
    );
  }
  if (isWave(seconds) || isNoteName(seconds)) {
    throw wrongArgument(caller, "a number", "the seconds", seconds, advice);
  }
}

/** The samples in an argument that has to be a length of time. */
function expectSeconds(caller: string, given: number): number {
  expectNonNegative(caller, "the seconds", given);
  if (given > MOST_SECONDS) {
    const advice = ". Time is in seconds, so half a second is 0.5.";
    throw wrongArgument(caller, `at most ${MOST_SECONDS}`, "the seconds", given, advice);
  }
  return Math.round(given * SAMPLES_PER_SECOND) + 0; // adding zero turns -0 into 0
}
