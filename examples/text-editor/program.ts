import { beside, emptyScene, imageWidth, isCharacter, label, placeImageAlign } from "big-bang-ts";
import { rectangle, text, type Image, type KeyEvent, type Program } from "big-bang-ts";

/** The world is a record: the characters of one line, on each side of the cursor. */
export interface Editor {
  readonly before: readonly string[];
  readonly after: readonly string[];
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
      return { before: before.slice(0, -1), after: [...before.slice(-1), ...after] };
    case "right":
      return { before: [...before, ...after.slice(0, 1)], after: after.slice(1) };
    case "\b": // Backspace
      return { before: before.slice(0, -1), after };
    case "\u007F": // Delete
      return { before, after: after.slice(1) };
    default:
      return { before: isCharacter(key) ? [...before, key] : before, after };
  }
}

/** Draws the line, slid to the left if that is needed to keep the cursor in view. */
export function draw({ before, after }: Editor): Image {
  const start = text(before.join(""), FONT_SIZE, "black");
  const left = Math.min(MARGIN, WIDTH - MARGIN - imageWidth(start));
  const line = beside(start, CURSOR, text(after.join(""), FONT_SIZE, "black"));
  return placeImageAlign(line, left, HEIGHT / 2, "left", "center", PAGE);
}

const program: Program<Editor> = {
  name: "Text editor",
  initial: { before: Array.from("Type here"), after: [] },
  onKey: edit,
  toDraw: draw,
  controls: { left: "cursor left", right: "cursor right", "\b": "erase" },
  describe: ({ before, after }) => [...before, ...after].join(""),
};

export default program;
