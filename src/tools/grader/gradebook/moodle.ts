// A worksheet is in its teacher's language, so its columns are known by what is in them.
import { BigBangError } from "../../../messages/errors.ts";
import { decimalMarkOf, lettersOf, type Gradebook, type Student } from "./gradebook.ts";
import { inertCell, respelt, tableFrom, type Row, type Sheet } from "./sheet.ts";

/** "Participant 501", "Teilnehmer/in501". */
const PARTICIPANT = /^\D*\p{L}\D*(\d+)\s*$/u;
const NUMBER = /^\s*\d+([.,]\d+)?\s*$/;
const TIME = /^-$|^.{0,60}\d:\d\d.{0,20}$/;

/** In any language, lateness is a length of time that follows the status. */
const LATE = /\s\p{Pd}\s\D*\d+\P{L}{0,2}\p{L}/u;

const ENGLISH = [
  ...["Identifier", "Full name", "Status", "Grade", "Maximum grade", "Grade can be changed"],
  ...["Last modified (grade)", "Feedback comments"],
];

const BY_POINTS = "In Moodle, grade by points, not by a scale";

/** Reads a Moodle grading worksheet, if this is one. `wanted` names the column of grades. */
export function readMoodle(sheet: Sheet, wanted?: string): Gradebook | undefined {
  const start = sheet.rows.findIndex((row, n) => {
    const next = sheet.rows[n + 1] ?? [];
    const isWorksheet = isStudent(next) && next.some((cell) => TIME.test(cell.trim()));
    return isWorksheet || respelt(row, ENGLISH)[0] === "Identifier";
  });
  if (start < 0) return undefined;
  const [typed, ...table] = tableFrom(sheet, start) as [Row, ...Row[]];
  const headings = respelt(typed, ENGLISH);
  const stray = table.find((row) => !isStudent(row));
  if (stray !== undefined)
    throw new BigBangError(`the row of "${stray[0] ?? ""}" is no participant's`);
  if (table.length === 0) throw new BigBangError("has no students");
  const columns = headings.map((_, n) => table.map((cells) => (cells[n] as string).trim()));
  const column = findColumn(headings, columns, wanted);
  const maximum = maximumOf(headings, columns, column);
  // What follows the last time is feedback, which Moodle would import with any change.
  const times = columns.findLastIndex((cells) => cells.every((cell) => TIME.test(cell)));
  const isText = (n: number): boolean => n !== column && n < Math.max(column, times);
  const rows = table.map((cells) => cells.map((cell, n) => (isText(n) ? inertCell(cell) : cell)));
  // With anonymous marking there are no names, and the second column is the status.
  const isVaried = new Set(columns[1]).size > 0.8 * table.length;
  const isNamed = headings[1] === "Full name" || (isVaried && headings[1] !== "Status");
  return {
    system: "Moodle",
    sheet: { ...sheet, rows: [headings, ...rows], separator: "," },
    column,
    outOf: Number(maximum.replace(",", ".")),
    decimalMark: maximum.includes(",") ? "," : decimalMarkOf([maximum, ...(columns[column] ?? [])]),
    students: table.map((cells, n) => ({
      row: n + 1,
      name: cells[isNamed ? 1 : 0] as string,
      ...studentIn(cells, headings, column),
    })),
  };
}

function isStudent([identifier = ""]: Row): boolean {
  return PARTICIPANT.test(identifier);
}

/** The grades stand just before the maximum, which is one number all the way down. */
function findColumn(headings: Row, columns: readonly Row[], wanted?: string): number {
  const named = headings.findIndex((each) => lettersOf(each) === lettersOf(wanted ?? "Grade"));
  if (named >= 0) return named;
  if (wanted !== undefined) {
    throw new BigBangError(`has no column "${wanted}". A Moodle worksheet needs no --column`);
  }
  const found = columns.findLastIndex(
    (cells, n) => cells.every((cell) => !cell || NUMBER.test(cell)) && isOneNumber(columns[n + 1]),
  );
  if (found >= 0) return found;
  throw new BigBangError(`has no column of grades with the maximum after it. ${BY_POINTS}`);
}

function maximumOf(headings: Row, columns: readonly Row[], grades: number): string {
  const place = headings.includes("Maximum grade") ? headings.indexOf("Maximum grade") : grades + 1;
  const cells = columns[place];
  if (isOneNumber(cells)) return cells[0] as string;
  const problem = `"${headings[place] ?? ""}" must hold the maximum grade, as one number in every row`;
  throw new BigBangError(`${problem}. ${BY_POINTS}`);
}

function isOneNumber(cells: Row | undefined): cells is Row {
  return cells?.every((cell) => cell === cells[0] && NUMBER.test(cell)) === true;
}

function studentIn(cells: Row, headings: Row, column: number): Omit<Student, "row" | "name"> {
  const [identifier, ...details] = cells.slice(0, column) as [string, ...string[]];
  const under = (heading: string): string | undefined => cells[headings.indexOf(heading)]?.trim();
  const status = headings[0] === "Identifier" ? under("Status") : undefined;
  const isLate = (cell: string): boolean => (status ? /\blate\b/.test(cell) : LATE.test(cell));
  return {
    id: PARTICIPANT.exec(identifier)?.[1] as string,
    details: [identifier.replace(/\s*\d+\s*$/, ""), ...details],
    exemption: under("Grade can be changed") === "No" ? "has a locked grade" : undefined,
    lateStatus: (status === undefined ? details : [status]).find(isLate),
    isDraft: status?.startsWith("Draft") === true,
  };
}
