// Sounds in words, for errors, the debugger and the playground.
import { countOf } from "../messages/counts.ts";
import { showPitch } from "./pitch.ts";
import { SAMPLES_PER_SECOND, type Audio, type Note } from "./sound.ts";
import { isWave } from "./synthesise.ts";

const MOST_NOTES_SHOWN = 4;

/** Kept apart from the sounds, which are equal whatever their files are called. */
const fileNames = new Map<string, string>();

/** Lets messages call a recording by the name of the file that it last came from. */
export function nameRecording(source: string, fileName: string): void {
  if (fileName !== "") fileNames.set(source, fileName);
}

/** Such as `a sound (0.5 s: C4, E4)`. */
export function showSound({ samples, notes }: Audio): string {
  if (notes.length === 0) return samples === 0 ? "silence" : `a rest (${showTime(samples)})`;
  const names = notes.slice(0, MOST_NOTES_SHOWN).map(nameOf);
  const more = notes.length > MOST_NOTES_SHOWN ? ", …" : "";
  return `a sound (${showTime(samples)}: ${names.join(", ")}${more})`;
}

/** Says where one sound first differs from the one that was expected. */
export function contrast(actual: Audio, expected: Audio): string {
  const [ours, theirs] = [actual.notes, expected.notes];
  const index = ours.findIndex((note, at) => JSON.stringify(note) !== JSON.stringify(theirs[at]));
  const [got, wanted] = [ours[index], theirs[index]];
  if (got !== undefined && wanted !== undefined) {
    const [said, meant] = [showNote(got), showNote(wanted)];
    if (said !== meant) return `Note ${index + 1} is ${said}, and not ${meant}.`;
    if (got.source !== wanted.source) return `Note ${index + 1} is a different recording.`;
    return `Note ${index + 1} is transposed or faded differently.`;
  }
  return ours.length === theirs.length
    ? "They differ in the rest at the end."
    : `It has ${countOf(ours.length, "note")}, and not ${theirs.length}.`;
}

function nameOf({ source, from, to }: Note): string {
  if (source === "noise") return source;
  if (!isWave(source)) return fileNames.get(source) ?? "a recording";
  return from === to ? showPitch(from) : `${showPitch(from)} to ${showPitch(to)}`;
}

function showNote(note: Note): string {
  const details = [
    ...(isWave(note.source) ? [note.source] : []),
    `${showTime(note.samples)} long`,
    ...(note.start === 0 ? [] : [`after ${showTime(note.start)}`]),
    ...(note.volume === 1 ? [] : [`at volume ${note.volume}`]),
    ...(note.fades.length === 0 ? [] : ["fading"]),
  ];
  return `${nameOf(note)} (${details.join(", ")})`;
}

function showTime(samples: number): string {
  return `${Number((samples / SAMPLES_PER_SECOND).toFixed(5))} s`;
}
