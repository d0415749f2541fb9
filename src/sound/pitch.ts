import { clamp } from "../math/range.ts";
import { wrongArgument } from "../messages/arguments.ts";
import { showCount } from "../messages/counts.ts";
import { didYouMean } from "../messages/nearest-name.ts";

/** A letter, perhaps sharp (#) or flat (b), and an octave. Middle C is "C4". */
export type NoteName =
  `${"A" | "B" | "C" | "D" | "E" | "F" | "G"}${"" | "#" | "b"}${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;

const OCTAVE = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const NOTE_NAME = /^([A-G])([#b]?)([0-8])$/;

/** Concert pitch: A4, which is 57 semitones above C0. */
const A4 = { hertz: 440, semitones: 57 };

/** A little beyond what anyone hears. */
const LOWEST = 10;
const HIGHEST = 20_000;

/** Twenty octaves take any pitch out of hearing. */
const FARTHEST = 240;

/** What a pitch is multiplied by to raise it: 2 ** (semitones / 12), the same in every browser. */
export function ratioOf(semitones: number): number {
  const octaves = clamp(semitones, -FARTHEST, FARTHEST) / 12;
  const whole = Math.floor(octaves);
  const x = (octaves - whole) * Math.LN2;
  let series = 1;
  for (let n = 18; n > 0; n -= 1) series = 1 + (series * x) / n;
  return whole < 0 ? series / (1 << -whole) : series * (1 << whole);
}

export function isNoteName(value: unknown): value is NoteName {
  return typeof value === "string" && NOTE_NAME.test(value);
}

/** The hertz of an argument that has to be a pitch. */
export function expectPitch(caller: string, role: string, given: unknown): number {
  if (typeof given === "number") {
    if (given >= LOWEST && given <= HIGHEST) return given;
    const advice = given > 0 && given < LOWEST ? ". The seconds come after the pitch." : "";
    throw wrongArgument(caller, `${LOWEST} to ${showCount(HIGHEST)} hertz`, role, given, advice);
  }
  const [, letter, accidental, octave] = (typeof given === "string" && NOTE_NAME.exec(given)) || [];
  if (letter === undefined) {
    const expected = 'a note such as "C4" or "F#5", or a number of hertz';
    throw wrongArgument(caller, expected, role, given, didYouMean(intendedNote(given)));
  }
  const step = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  return A4.hertz * ratioOf(12 * Number(octave) + OCTAVE.indexOf(letter) + step - A4.semitones);
}

/** The note that was probably meant by "c4", "C", "C♯4" or "C4#". */
function intendedNote(given: unknown): string | undefined {
  if (typeof given !== "string") return undefined;
  const plain = given.slice(0, 20).replace("♯", "#").replace("♭", "b").replaceAll(" ", "");
  const [, letter, before, octave, after] = /^([a-g])([#b]?)([0-8]?)([#b]?)$/i.exec(plain) ?? [];
  return letter && letter.toUpperCase() + (before || after || "").toLowerCase() + (octave || "4");
}

/** A pitch as a student would write it: by its name, if it has one. */
export function showPitch(hertz: number): string {
  const above = Math.round(12 * Math.log2(hertz / A4.hertz));
  const semitones = A4.semitones + above;
  const name = `${OCTAVE[semitones % 12] ?? ""}${Math.floor(semitones / 12)}`;
  const isNamed = NOTE_NAME.test(name) && Math.abs(A4.hertz * ratioOf(above) - hertz) < 0.006;
  return isNamed ? name : `${hertz} Hz`;
}
