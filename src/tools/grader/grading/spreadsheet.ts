import { sheetText } from "../gradebook/sheet.ts";
import { pointsOf, scoreOf, type StudentMark } from "./mark.ts";

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_PLAINLY_TEXT =
  /^\s*[=+\-@＝＋－＠]|^[\t\r']|^[\d\s.,:/%$()e+-]*\d[\d\s.,:/%$()e+-]*$|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s-]?\d+$/i;

/** The class's marks as CSV: a row for each student, and a column for each item. */
export function spreadsheet(
  marks: readonly (readonly [name: string, mark: StudentMark])[],
): string {
  const itemNames = marks[0]?.[1].items.map((item) => item.name) ?? [];
  const rows = [
    ["name", "score", "max_score", "problem", ...itemNames],
    ...marks.map(([name, { items, problem = "" }]) => [
      ...[name, scoreOf(items), pointsOf(items), problem],
      ...items.map((item) => scoreOf([item])),
    ]),
  ];
  return sheetText({
    rows: rows.map((row) => row.map(cell)),
    separator: ",",
    hasByteOrderMark: true,
  });
}

function cell(value: string | number): string {
  return typeof value === "string" && NOT_PLAINLY_TEXT.test(value) ? `'${value}` : String(value);
}
