// Turns a sound into a list of its notes. A tune can be far deeper than the call stack, so no
// recursion is used.
import { clamp } from "../math/range.ts";
import { ratioOf } from "./pitch.ts";
import type { Audio, Note, Score } from "./sound.ts";

/** Keeps a pitch or a volume finite, however often it is multiplied. */
export const LARGEST = 1e9;

/** A part of a sound, and what the operations around it do to it. */
interface Placed {
  readonly sound: Audio;
  readonly start: number;
  readonly volume: number;
  readonly semitones: number;
  readonly fades: Note["fades"];
}

/** A sound's notes, in no special order and with nothing rounded. */
export function scoreOf(whole: Audio): Score {
  const notes: Note[] = [];
  const recordings: Record<string, string> = {};
  const pending: Placed[] = [{ sound: whole, start: 0, volume: 1, semitones: 0, fades: [] }];
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    const { content, samples } = at.sound;
    switch (content.kind) {
      case "score":
        for (const note of content.notes) notes.push(placeNote(note, at));
        Object.assign(recordings, content.recordings);
        break;
      case "inOrder":
      case "together": {
        let { start } = at;
        for (const sound of content.sounds) {
          pending.push({ ...at, sound, start });
          if (content.kind === "inOrder") start += sound.samples;
        }
        break;
      }
      case "volume":
        pending.push({ ...at, sound: content.inner, volume: times(at.volume, content.factor) });
        break;
      case "transpose":
        pending.push({ ...at, sound: content.inner, semitones: at.semitones + content.semitones });
        break;
      case "fade": {
        const fades = [...at.fades, [at.start, at.start + samples] as const];
        pending.push({ ...at, sound: content.inner, fades });
      }
    }
  }
  return { notes, recordings };
}

function placeNote(note: Note, { start, volume, semitones, fades }: Placed): Note {
  const ratio = ratioOf(semitones);
  return {
    source: note.source,
    start: start + note.start,
    samples: note.samples,
    from: times(note.from, ratio),
    to: times(note.to, ratio),
    volume: times(note.volume, volume),
    fades: [...fades, ...note.fades.map(([from, to]) => [start + from, start + to] as const)],
  };
}

function times(amount: number, factor: number): number {
  return clamp(amount * factor, 0, LARGEST);
}

/**
 * The notes that can be heard, in one fixed order, and rounded more finely than an ear can tell. So
 * sounds that were put together differently, and sound alike, have the same notes.
 */
export function notesOf(sound: Audio): readonly Note[] {
  return scoreOf(sound)
    .notes.map((note) => ({
      ...note,
      from: rounded(note.from, 100),
      to: rounded(note.to, 100),
      volume: rounded(note.volume, 1_000_000),
    }))
    .filter((note) => note.samples > 0 && note.volume > 0)
    .sort((a, b) => a.start - b.start || a.from - b.from || byText(a, b));
}

/** The nudge sends a half upwards, on whichever side of it the arithmetic has left it. */
function rounded(amount: number, steps: number): number {
  return Math.round(amount * steps * (1 + 1e-12)) / steps;
}

function byText(a: Note, b: Note): number {
  const [ours, theirs] = [JSON.stringify(a), JSON.stringify(b)];
  return Number(ours > theirs) - Number(ours < theirs);
}
