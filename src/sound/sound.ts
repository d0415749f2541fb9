// The data definition of a sound. The engine imports only this file and play/socket.ts, so a game
// with no sound carries no synthesiser.

/** Registered, so that two copies of the library know each other's sounds. */
export const IS_SOUND: unique symbol = /* @__PURE__ */ Symbol.for("big-bang-ts.sound");

/** Something to hear, which never changes. Make one with `tone` or `noise`, and combine them. */
export interface Sound {
  readonly [IS_SOUND]: true;
}

/** The shape of a tone's vibration, from the softest to the harshest: sine, triangle, square, sawtooth. */
export type Wave = "sine" | "square" | "triangle" | "sawtooth";

/** Time is counted in whole samples, so that lengths add up exactly. */
export const SAMPLES_PER_SECOND = 48_000;

/** A sound as the library sees it. */
export interface Audio extends Sound, Size {
  readonly content: Content;
  /** What is heard, in order, however the sound was put together. */
  readonly notes: readonly Note[];
  /** The same for two sounds just when their lengths and their notes are. */
  readonly key: string;
  /** A sentence about the first note in which the two differ. */
  contrast(other: Audio): string;
}

/** How long a sound is, and how much work it is to play. */
export interface Size {
  readonly samples: number;
  /** The samples of all its notes, added up. */
  readonly voiced: number;
  /** Its notes, and each operation on them, as often as it is used. */
  readonly parts: number;
  /** The most fades that any one note lies inside. */
  readonly fades: number;
}

export type Content =
  | ({ readonly kind: "score" } & Score)
  | { readonly kind: "inOrder" | "together"; readonly sounds: readonly Audio[] }
  | { readonly kind: "volume"; readonly factor: number; readonly inner: Audio }
  | { readonly kind: "transpose"; readonly semitones: number; readonly inner: Audio }
  | { readonly kind: "fade"; readonly inner: Audio };

/** Notes, and the recordings that they name: 16-bit samples, low byte first, in base 64. */
export interface Score {
  readonly notes: readonly Note[];
  readonly recordings: Readonly<Record<string, string>>;
}

export interface Note {
  /** A wave, "noise", or the name of a recording. */
  readonly source: string;
  readonly start: number;
  readonly samples: number;
  /** Its first and last pitch, in hertz. Noise and recordings have the rate of their own samples. */
  readonly from: number;
  readonly to: number;
  readonly volume: number;
  /** Over each of these spans, the volume falls evenly to nothing. */
  readonly fades: readonly (readonly [start: number, end: number])[];
}

export function isSound(value: unknown): value is Audio {
  return (value as Partial<Sound> | null | undefined)?.[IS_SOUND] === true;
}
