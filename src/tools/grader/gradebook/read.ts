import { BigBangError } from "../../../messages/errors.ts";
import { readCanvas } from "./canvas.ts";
import type { Gradebook } from "./gradebook.ts";
import { readMoodle } from "./moodle.ts";
import { readSheet } from "./sheet.ts";

const NEITHER = `is neither a Canvas gradebook, whose columns start with Student and ID, nor a Moodle assignment's grading worksheet, whose rows start like "Participant 501"`;

/** Reads either system's sheet. `column` names the place for the marks, and `title` hints at it. */
export function readGradebook(file: string, title: string, column?: string): Gradebook {
  const sheet = readSheet(file);
  try {
    const gradebook = readCanvas(sheet, title, column) ?? readMoodle(sheet, column);
    if (gradebook === undefined) throw new BigBangError(NEITHER);
    return gradebook;
  } catch (cause) {
    if (!(cause instanceof BigBangError)) throw cause;
    throw new BigBangError(`${file}: ${cause.message}`, { cause });
  }
}
