import { pointsOf, scoreOf, type StudentMark } from "./mark.ts";

/** Without it, Excel reads "Zoë" in the wrong encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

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
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}

function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = NOT_PLAINLY_TEXT.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
