// A worksheet is in its teacher's language, so its columns are known by what is in them.
import { BigBangError } from "../../../messages/errors.ts";
import { decimalMarkOf, lettersOf, type Gradebook, type Student } from "./gradebook.ts";
import { inertCell, tableFrom, type Row, type Sheet } from "./sheet.ts";

/** "Participant 501", "Teilnehmer/in501". */
const PARTICIPANT = /^\D*\p{L}\D*(\d+)\s*$/u;
const NUMBER = /^\s*\d+([.,]\d+)?\s*$/;
const TIME = /^-$|^.{0,60}\d:\d\d.{0,20}$/;

/** In any language, lateness is a length of time that follows the status. */
const LATE = / - \D*\d+'? ?\p{L}/u;

/** Reads a Moodle grading worksheet, if this is one. `wanted` names the column of grades. */
export function readMoodle(sheet: Sheet, wanted?: string): Gradebook | undefined {
  const isStudent = (row: Row): boolean => PARTICIPANT.test(row[0] ?? "");
  const start = sheet.rows.findLastIndex((row) => !isStudent(row));
  const hasTimes = sheet.rows[start + 1]?.some((cell) => TIME.test(cell.trim())) === true;
  const isEnglish = sheet.rows[start]?.[0]?.trim() === "Identifier";
  if (start < 0 || !(hasTimes || isEnglish)) return undefined;
  const [headings, ...table] = tableFrom(sheet, start) as [Row, ...Row[]];
  if (table.length === 0) throw new BigBangError("has no students");
  const columns = headings.map((_, n) => table.map((cells) => (cells[n] as string).trim()));
  const column = findColumn(headings, columns, wanted);
  const [maximum] = columns[column + 1] as [string];
  // What follows the last time is feedback, which Moodle would import with any change.
  const times = columns.findLastIndex((cells) => cells.every((cell) => TIME.test(cell)));
  const isText = (n: number): boolean => n !== column && n < Math.max(column, times);
  const rows = table.map((cells) => cells.map((cell, n) => (isText(n) ? inertCell(cell) : cell)));
  // With anonymous marking there are no names, and the second column is the status.
  const isNamed = headings[1] === "Full name" || new Set(columns[1]).size > 0.8 * table.length;
  return {
    system: "Moodle",
    sheet: { ...sheet, rows: [headings, ...rows], separator: "," },
    column,
    outOf: Number(maximum.replace(",", ".")),
    decimalMark: maximum.includes(",") ? "," : decimalMarkOf([maximum, ...(columns[column] ?? [])]),
    students: table.map((cells, n) => ({
      row: n + 1,
      name: cells[isNamed && headings[1] !== "Status" ? 1 : 0] as string,
      ...studentIn(cells, headings, column),
    })),
  };
}

/** The grades stand just before the maximum, which is one number all the way down. */
function findColumn(headings: Row, columns: readonly Row[], wanted?: string): number {
  const isGrades = (n: number): boolean => {
    const maximum = columns[n + 1] ?? [""];
    return n > 0 && maximum.every((cell) => cell === maximum[0] && NUMBER.test(cell));
  };
  const named = headings.findIndex((each) => lettersOf(each) === lettersOf(wanted ?? "Grade"));
  if (wanted !== undefined && named < 0) {
    throw new BigBangError(`has no column "${wanted}". A Moodle worksheet needs no --column`);
  }
  const isFilled = (cells: Row): boolean => cells.every((cell) => !cell || NUMBER.test(cell));
  const column =
    named >= 0 ? named : columns.findLastIndex((cells, n) => isFilled(cells) && isGrades(n));
  if (isGrades(column)) return column;
  throw new BigBangError(
    "has no column of grades with the maximum grade after it. In Moodle, grade by points, not by a scale",
  );
}

function studentIn(cells: Row, headings: Row, column: number): Omit<Student, "row" | "name"> {
  const [identifier, ...details] = cells.slice(0, column) as [string, ...string[]];
  const under = (heading: string): string | undefined => cells[headings.indexOf(heading)];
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
