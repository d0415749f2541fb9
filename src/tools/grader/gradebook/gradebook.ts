import type { System } from "../hand-ins/export-names.ts";
import type { Sheet } from "./sheet.ts";

/** A sheet that Canvas or Moodle exported, and the place in it for one assignment's marks. */
export interface Gradebook {
  readonly system: System;
  /** As the system would import it. The first row holds the headings. */
  readonly sheet: Sheet;
  readonly column: number;
  /** The column's full marks, if the sheet says. */
  readonly outOf: number | undefined;
  readonly decimalMark: string;
  readonly students: readonly Student[];
}

export interface Student {
  readonly row: number;
  readonly id: string;
  readonly name: string;
  /** The other cells that say who this is: a login, an address, in Moodle a group. */
  readonly details: readonly string[];
  /** Why the cell must stay as it is, if it must. */
  readonly exemption?: string | undefined;
  /** The sheet's words, if they say that the work is late. */
  readonly lateStatus?: string | undefined;
  readonly isDraft?: boolean;
}

/** A name's letters and digits, which is all that a file's name is sure to keep of it. */
export function lettersOf(name: string): string {
  const plain = name.normalize("NFKD").toLowerCase();
  return plain.replace(/[^\p{L}\p{N}]/gu, "");
}

/** The decimal mark of the first of these cells that has one. */
export function decimalMarkOf(cells: readonly string[]): string {
  const marks = cells.map((cell) => /^\s*\d[\d\s.,]*?([.,])\d{1,2}\s*$/.exec(cell)?.[1]);
  return marks.find((mark) => mark !== undefined) ?? ".";
}
