import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { BigBangError } from "../../../messages/errors.ts";
import { MEGABYTE, overLimit } from "../../../messages/sizes.ts";
import { expectFile, withFile } from "../../node/files.ts";
import { decodeText } from "../../project/text.ts";

export type Row = readonly string[];

export interface Sheet {
  readonly rows: readonly Row[];
  readonly separator: string;
  /** Without one, Excel reads "Zoë" in the wrong encoding. */
  readonly hasByteOrderMark: boolean;
}

const MOST_BYTES = 50 * MEGABYTE;
const SEPARATORS = [",", ";", "\t"];

/** Enough rows to get past a title that somebody typed above the headings. */
const FIRST_ROWS = 10;

/** Reads a CSV file, without its empty rows. */
export function readSheet(file: string): Sheet {
  const refusal = (why: string): Error => new BigBangError(`${file}: ${why}`);
  const size = expectFile(file);
  if (size > MOST_BYTES) throw refusal(overLimit(size, MOST_BYTES));
  const bytes = withFile(file, () => readFileSync(file));
  const text = decodeText(bytes);
  // Going on would put damaged names and comments back into the system.
  if (text.includes("\uFFFD") && !isUtf8(bytes)) {
    throw refusal('is not UTF-8 text. Export it again, or save it as "CSV UTF-8"');
  }
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, preview, skipEmptyLines: "greedy" });
  // Names and decimals hold commas, so the separator is the one that gives the most headings.
  const width = (each: string): number =>
    Math.max(0, ...parse(each, FIRST_ROWS).data.map((row) => row.filter(isHeading).length));
  const separator = SEPARATORS.reduce((best, each) => (width(each) > width(best) ? each : best));
  const { data, errors } = parse(separator);
  const [error] = errors;
  if (error !== undefined) throw refusal(`row ${(error.row ?? 0) + 1}: ${error.message}`);
  return { rows: data, separator, hasByteOrderMark: (bytes[0] ?? 0) >= 0xef };
}

function isHeading(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/[,;\t]/.test(cell);
}

/** The text of a CSV file. Whichever separator a spreadsheet expects, a cell stays whole. */
export function sheetText({ rows, separator, hasByteOrderMark }: Sheet): string {
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  const text = Papa.unparse([...rows], { delimiter: separator, newline: "\r\n", quotes });
  return `${hasByteOrderMark ? "\uFEFF" : ""}${text}\r\n`;
}

/** Headings as a system spells them, since it knows no other case or spacing. */
export function respelt(headings: Row, known: Row): Row {
  const plain = (heading: string): string => heading.trim().replace(/\s+/g, " ").toLowerCase();
  return headings.map((each) => known.find((name) => plain(name) === plain(each)) ?? each.trim());
}

/** The rows from the headings on, each as long as the headings, as both systems need them. */
export function tableFrom({ rows }: Sheet, start: number): readonly Row[] {
  const width = (rows[start] ?? []).findLastIndex((cell) => cell.trim() !== "") + 1;
  return rows.slice(start).map((row) => {
    if (row.slice(width).some((cell) => cell.trim() !== "")) {
      throw new BigBangError(`the row of "${row[0] ?? ""}" has more cells than there are headings`);
    }
    return Array.from({ length: width }, (_, column) => row[column] ?? "");
  });
}

/** A cell that cannot run as a formula. Canvas's own way, ="…", is left as it is. */
export function inertCell(cell: string): string {
  const isFormula = /^\s*([=@＝＠]|[+\-＋－].*[^\d\s.,-])/s.test(cell) && !/^="[^"]*"$/.test(cell);
  return isFormula ? `'${cell}` : cell;
}
