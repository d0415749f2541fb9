import { above, fadeOut, isEqual, placeImage, rectangle, scaleVolume, text } from "big-bang-ts";
import { together, tone, transpose } from "big-bang-ts";
import type { Image, KeyEvent, MouseAction, NoteName, Program, Sound } from "big-bang-ts";
import type { WorldEvent } from "big-bang-ts";

/** One key of the piano. */
export interface Key {
  readonly note: NoteName;
  readonly letter: KeyEvent; // which plays it
  readonly x: number; // of its middle, counted in white keys
}

/** The world is the notes whose keys are down. */
export type Piano = readonly NoteName[];

const WHITE_KEYS: readonly Key[] = [
  { note: "C4", letter: "a", x: 0.5 },
  { note: "D4", letter: "s", x: 1.5 },
  { note: "E4", letter: "d", x: 2.5 },
  { note: "F4", letter: "f", x: 3.5 },
  { note: "G4", letter: "g", x: 4.5 },
  { note: "A4", letter: "h", x: 5.5 },
  { note: "B4", letter: "j", x: 6.5 },
  { note: "C5", letter: "k", x: 7.5 },
];
const BLACK_KEYS: readonly Key[] = [
  { note: "C#4", letter: "w", x: 1 },
  { note: "D#4", letter: "e", x: 2 },
  { note: "F#4", letter: "t", x: 4 },
  { note: "G#4", letter: "y", x: 5 },
  { note: "A#4", letter: "u", x: 6 },
];
const KEYS = [...BLACK_KEYS, ...WHITE_KEYS]; // the black ones lie on top
const LEFT_TO_RIGHT = [...KEYS].sort((one, other) => one.x - other.x);

const WHITE = { width: 60, height: 240, color: "ivory", ink: "black" } as const;
const BLACK = { width: 40, height: 140, color: "black", ink: "white" } as const;
const CASE = rectangle(WHITE_KEYS.length * WHITE.width, WHITE.height, "solid", "dimgray");

/** Gives the sound of a struck string: its note, a softer octave above, and both dying away. */
export function strike(note: NoteName): Sound {
  const string = tone(note, 1.2, "triangle");
  return fadeOut(together(string, scaleVolume(0.4, fadeOut(transpose(12, string)))));
}

/** Strikes each note that has just gone down. */
export function hear(before: Piano, _event: WorldEvent, after: Piano): Sound {
  return together(...after.filter((note) => !before.includes(note)).map(strike));
}

/** Presses the key of a letter. */
export function keyDown(piano: Piano, letter: KeyEvent): Piano {
  const note = noteOf(letter);
  return note === undefined || piano.includes(note) ? piano : [...piano, note];
}

/** Lets the key of a letter up. */
export function keyUp(piano: Piano, letter: KeyEvent): Piano {
  return piano.filter((note) => note !== noteOf(letter));
}

/** Presses the key under the mouse, for as long as its button is down. */
export function point(piano: Piano, x: number, y: number, action: MouseAction): Piano {
  const key = KEYS.find((each) => covers(each, x, y));
  if (action === "button-up") return [];
  if (action !== "button-down" && action !== "drag") return piano;
  return key === undefined ? [] : [key.note];
}

/** Finds the note that a letter plays, if any, with or without Shift. */
function noteOf(letter: KeyEvent): NoteName | undefined {
  return KEYS.find((key) => key.letter === letter.toLowerCase())?.note;
}

/** Is this point on a key, or on what would show of it with no black keys on top? */
function covers(key: Key, x: number, y: number): boolean {
  const { width, height } = lookOf(key);
  return Math.abs(x - key.x * WHITE.width) <= width / 2 && y >= 0 && y <= height;
}

/** Gives the size and the colours of a key. */
function lookOf(key: Key): typeof WHITE | typeof BLACK {
  return BLACK_KEYS.some((black) => isEqual(black, key)) ? BLACK : WHITE;
}

/** Draws the keyboard, with the keys that are down lit. */
export function draw(piano: Piano): Image {
  return KEYS.reduceRight((scene, key) => {
    const image = drawKey(key, piano.includes(key.note));
    return placeImage(image, key.x * WHITE.width, lookOf(key).height / 2, scene);
  }, CASE);
}

/** Draws one key, with its note and its letter at the near end. */
function drawKey(key: Key, isDown: boolean): Image {
  const { width, height, color, ink } = lookOf(key);
  const pen = isDown ? "black" : ink;
  const words = above(text(key.note, 12, pen), text(key.letter.toUpperCase(), 20, pen));
  const face = rectangle(width - 2, height - 2, "solid", isDown ? "gold" : color);
  return placeImage(words, width / 2 - 1, height - 32, face);
}

const program: Program<Piano> = {
  name: "Piano",
  initial: [],
  onKey: keyDown,
  onRelease: keyUp,
  onMouse: point,
  toDraw: draw,
  toSound: hear,
  keyRepeat: false,
  controls: Object.fromEntries(LEFT_TO_RIGHT.map((key) => [key.letter, key.note])),
  describe: (piano) => piano.join(", ") || "The letters from A to K play the white keys.",
};

export default program;
