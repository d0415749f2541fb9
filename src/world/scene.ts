import { isImage, textsOf, type Image } from "../render/index.ts";
import { ask, STRING, type Answer, type Occasion } from "./guards/blame.ts";
import { expectProgram } from "./guards/expect-program.ts";
import type { Program } from "./program.ts";
import { isStopped } from "./step.ts";

const IMAGE: Answer<Image> = { words: "an image", test: isImage };

/** What a player would see of a world: its `toDraw`, or its `lastScene` once the game has stopped. */
export function sceneOf<W>(program: Program<W>, world: W): Image {
  expectProgram("sceneOf", program);
  return sceneAfter(program, world, undefined);
}

/** `sceneOf`, with errors that name the event that led to this world. */
export function sceneAfter<W>(program: Program<W>, world: W, when: Occasion): Image {
  return program.lastScene !== undefined && isStopped(program, world, when)
    ? ask("lastScene", program.lastScene, world, IMAGE, when)
    : ask("toDraw", program.toDraw, world, IMAGE, when);
}

/** What a screen reader says of a world, whose scene this is. */
export function descriptionOf<W>(program: Program<W>, world: W, scene: Image): string {
  if (program.describe !== undefined) return ask("describe", program.describe, world, STRING);
  return textsOf(scene).join(". ");
}

/** The text of the file that the Save button writes. */
export function savedTextOf<W>(program: Program<W>, world: W): string {
  return program.toSave === undefined ? "" : ask("toSave", program.toSave, world, STRING);
}
