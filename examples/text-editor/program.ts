import { beside, emptyScene, imageWidth, isCharacter, label, placeImageAlign } from "big-bang-ts";
import { rectangle, text, type Image, type KeyEvent, type Program } from "big-bang-ts";

/** The world is a record: one line of text, split at the cursor. */
export interface Editor {
  readonly before: string;
  readonly after: string;
}

const WIDTH = 480;
const HEIGHT = 64;
const MARGIN = 16;
const FONT_SIZE = 28;
const PAGE = emptyScene(WIDTH, HEIGHT, "ivory");
const CURSOR = label("cursor", rectangle(2, 34, "solid", "crimson"));

/** Applies one key to the line. */
export function edit({ before, after }: Editor, key: KeyEvent): Editor {
  switch (key) {
    case "left":
      return { before: withoutLast(before), after: last(before) + after };
    case "right":
      return { before: before + first(after), after: withoutFirst(after) };
    case "\b":
      return { before: withoutLast(before), after };
    case "\u007F":
      return { before, after: withoutFirst(after) };
    default:
      return { before: isCharacter(key) ? before + key : before, after };
  }
}

/** Draws the line, slid to the left if that is needed to keep the cursor in view. */
export function draw({ before, after }: Editor): Image {
  const start = text(before, FONT_SIZE, "black");
  const left = Math.min(MARGIN, WIDTH - MARGIN - imageWidth(start));
  const line = beside(start, CURSOR, text(after, FONT_SIZE, "black"));
  return placeImageAlign(line, left, HEIGHT / 2, "left", "center", PAGE);
}

/** Gives the first character, or "" if there is none. Indexing would cut an emoji in two. */
function first(words: string): string {
  return Array.from(words).at(0) ?? "";
}

/** Gives the last character, or "" if there is none. */
function last(words: string): string {
  return Array.from(words).at(-1) ?? "";
}

/** Drops the first character, if there is one. */
function withoutFirst(words: string): string {
  return words.slice(first(words).length);
}

/** Drops the last character, if there is one. */
function withoutLast(words: string): string {
  return words.slice(0, words.length - last(words).length);
}

const program: Program<Editor> = {
  name: "Text editor",
  initial: { before: "Type here", after: "" },
  onKey: edit,
  toDraw: draw,
  controls: { left: "cursor left", right: "cursor right", "\b": "erase" },
  describe: ({ before, after }) => before + after,
};

export default program;
