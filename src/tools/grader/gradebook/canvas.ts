import { BigBangError } from "../../../messages/errors.ts";
import { decimalMarkOf, lettersOf, type Gradebook, type Student } from "./gradebook.ts";
import { inertCell, respelt, tableFrom, type Row, type Sheet } from "./sheet.ts";

const ASSIGNMENT = /^(.*)\((\d+)\)\s*$/s;
const TOTAL = /(Current|Final|Override) (Score|Points|Grade)/;
const HEADINGS = [
  "Student",
  "LastName",
  "FirstName",
  "ID",
  "SIS User ID",
  "SIS Login ID",
  "Section",
];
const EXEMPTIONS: Readonly<Partial<Record<string, string>>> = {
  EX: "is excused",
  "N/A": "is not assigned this work, or its marks are hidden",
};

/** Reads a Canvas gradebook, if this is one. `wanted` names a column, and `title` hints at one. */
export function readCanvas(sheet: Sheet, title: string, wanted?: string): Gradebook | undefined {
  const start = sheet.rows.findIndex((row) => idColumn(row) !== undefined);
  if (start < 0) return undefined;
  const [typed, ...body] = tableFrom(sheet, start) as [Row, ...Row[]];
  const headings = respelt(typed, HEADINGS);
  const table = [headings, ...body];
  const id = idColumn(headings) as number;
  const section = headings.indexOf("Section");
  if (section < 0) throw new BigBangError('has no "Section" column, which Canvas needs');
  const column = findColumn(headings, section, title, wanted);
  const points = table.find(([first = ""]) => /^\s*Points Possible\s*$/i.test(first));
  const students = table.flatMap((cells, row): Student | [] => {
    if (row === 0 || (cells[id] ?? "").trim() === "") return [];
    return {
      row,
      id: (cells[id] as string).trim().replace(/[.,]0$/, ""), // as a number, some tools write 101.0
      name: cells.slice(0, id).join(", "),
      details: cells.slice(id + 1, section),
      exemption: EXEMPTIONS[(cells[column] as string).trim().toUpperCase()],
    };
  });
  const rows = table.map((cells) => cells.map((cell, n) => (n < id ? inertCell(cell) : cell)));
  return {
    system: "Canvas",
    sheet: { ...sheet, rows, separator: sheet.separator === ";" ? ";" : "," },
    column,
    outOf: pointsIn(points?.[column] ?? "", headings[column] as string),
    decimalMark: decimalMarkOf([points ?? [], ...table].flatMap((cells) => cells.slice(column))),
    students,
  };
}

function idColumn(row: Row): number | undefined {
  const [first, second, third] = respelt(row, HEADINGS);
  if (first === "Student" && second === "ID") return 1;
  return first === "LastName" && second === "FirstName" && third === "ID" ? 2 : undefined;
}

/** The one column that the closest test picks out. Two are never chosen between. */
function findColumn(headings: Row, section: number, title: string, wanted?: string): number {
  const columns = headings.flatMap((heading, index) => {
    const [, name = heading, id] = ASSIGNMENT.exec(heading) ?? [];
    return index <= section || TOTAL.test(heading) ? [] : { index, heading, name, id };
  });
  const assignments = columns.filter(({ id }) => id !== undefined);
  const sought = wanted ?? title;
  const hasWords = ({ name }: { name: string }): boolean => wordsOf(name).includes(wordsOf(sought));
  const [found, rival] =
    [
      columns.filter(({ heading, id }) => wanted !== undefined && [heading, id].includes(wanted)),
      columns.filter(({ heading }) => wordsOf(heading) === wordsOf(sought)),
      assignments.filter(({ name }) => lettersOf(name) === lettersOf(sought)),
      assignments.filter(hasWords),
      wanted === undefined ? assignments : [],
    ].find((matches) => matches.length > 0) ?? [];
  if (found !== undefined && rival === undefined) return found.index;
  if (assignments.length === 0) throw new BigBangError("has no column for an assignment");
  const problem =
    wanted === undefined ? "has several assignments" : `has no one column "${wanted}"`;
  const choices = assignments.map(({ heading }) => `"${heading}"`).join(", ");
  throw new BigBangError(`${problem}. Give --column one of ${choices}`);
}

/** Spaced so that "Game 1" is not found in "Game 10". */
function wordsOf(text: string): string {
  return ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
}

/** Canvas writes two decimals, so three digits after a mark are thousands. 0 is for extra credit. */
function pointsIn(cell: string, heading: string): number | undefined {
  const plain = cell.replace(/[\s'’]|[.,](?=\d{3}(?!\d))/g, "").replace(",", ".");
  if (/^(\d+(\.\d+)?)?$/.test(plain)) return Number(plain) || undefined;
  throw new BigBangError(`the points possible for "${heading}" are "${cell}", not a number`);
}
