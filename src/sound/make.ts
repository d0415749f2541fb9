import { wrongArgument } from "../messages/arguments.ts";
import { showCount } from "../messages/counts.ts";
import { BigBangError } from "../messages/errors.ts";
import { SHOW_SELF } from "../messages/show-value.ts";
import { contrast, showSound } from "./describe.ts";
import { createPageSpeaker } from "./play/page-speaker.ts";
import { socket } from "./play/socket.ts";
import { notesOf, scoreOf } from "./score.ts";
import { IS_SOUND, isSound, SAMPLES_PER_SECOND } from "./sound.ts";
import type { Audio, Content, Note, Score, Size } from "./sound.ts";

// A bundler keeps this file, and so this line, only for a program that makes a sound.
socket.createSpeaker = createPageSpeaker;

/** Five minutes take 58 MB to play. */
export const MOST_SECONDS = 300;
const MOST_VOICED_MINUTES = 40;
export const MOST_PARTS = 200_000;
export const MOST_FADES = 32;

/** A sound in a file or a message. */
export interface StoredSound extends Score {
  readonly version: 1;
  readonly samples: number;
}

const knownNotes = new WeakMap<Audio, readonly Note[]>();
const knownKeys = new WeakMap<Audio, string>();

/** Immer leaves an object alone unless its prototype is that of a plain record. */
const AUDIO = {
  [IS_SOUND]: true,
  [SHOW_SELF](this: Audio): string {
    return showSound(this);
  },
  get key(): string {
    return keyOf(this as unknown as Audio);
  },
  contrast(this: Audio, other: Audio): string {
    return contrast(this, other);
  },
  toJSON(this: Audio): StoredSound {
    return storeSound(this);
  },
};

/** The notes are worked out when first asked for, so joining two sounds never copies them. */
const NOTES = {
  enumerable: true,
  get(this: Audio): readonly Note[] {
    return once(knownNotes, this, () => notesOf(this));
  },
};

/** Makes every sound. Only its length and its notes are listed, so `toEqual` compares just those. */
export function makeSound(caller: string, content: Content, size: Size): Audio {
  const excess = excessOf(size);
  if (excess !== undefined) throw new BigBangError(`${caller}: the sound would ${excess}`);
  const made: unknown = Object.create(AUDIO, {
    samples: { value: size.samples, enumerable: true },
    notes: NOTES,
    content: { value: content },
    voiced: { value: size.voiced },
    parts: { value: size.parts },
    fades: { value: size.fades },
  });
  return Object.freeze(made as Audio);
}

/** The sound of these notes. */
export function soundOfScore(caller: string, samples: number, score: Score): Audio {
  const { notes, recordings } = score;
  return makeSound(
    caller,
    { kind: "score", notes, recordings },
    {
      samples,
      voiced: notes.reduce((sum, note) => sum + note.samples, 0),
      parts: Math.max(1, notes.length),
      fades: notes.reduce((most, note) => Math.max(most, note.fades.length), 0),
    },
  );
}

/** A note that starts at once, at full volume. */
export function plainNote(source: string, samples: number, from: number, to = from): Note {
  return { source, start: 0, samples, from, to, volume: 1, fades: [] };
}

export function storeSound(sound: Audio): StoredSound {
  return { version: 1, samples: sound.samples, ...scoreOf(sound) };
}

/** Opens an argument that has to be a sound. */
export function expectSound(caller: string, role: string, given: unknown, advice = ""): Audio {
  if (isSound(given)) return given;
  const hint = typeof given === "string" ? '. To hear a note, write tone("C4", 0.5).' : advice;
  throw wrongArgument(caller, "a sound", role, given, hint);
}

function excessOf({ samples, voiced, parts, fades }: Size): string | undefined {
  if (samples > MOST_SECONDS * SAMPLES_PER_SECOND) {
    const seconds = showCount(Math.ceil(samples / SAMPLES_PER_SECOND));
    return `last ${seconds} seconds, and the limit is ${MOST_SECONDS}. toMusic repeats a short one for ever.`;
  }
  if (parts > MOST_PARTS) return `have more than ${showCount(MOST_PARTS)} parts.`;
  if (voiced > MOST_VOICED_MINUTES * 60 * SAMPLES_PER_SECOND) {
    return `hold more than ${MOST_VOICED_MINUTES} minutes of notes, counting those that play together.`;
  }
  return fades > MOST_FADES ? `fade a note more than ${MOST_FADES} times over.` : undefined;
}

function keyOf(sound: Audio): string {
  return once(knownKeys, sound, () => JSON.stringify([sound.samples, sound.notes]));
}

function once<T>(known: WeakMap<Audio, T>, sound: Audio, workOut: () => T): T {
  const result = known.get(sound) ?? workOut();
  known.set(sound, result);
  return result;
}
