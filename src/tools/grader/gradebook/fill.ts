import type { Concern } from "../grading/concerns.ts";
import { isReliable, pointsOf, scoreOf, type Marked, type StudentMark } from "../grading/mark.ts";
import { groupBy } from "../hand-ins/group-by.ts";
import type { Gradebook, Student } from "./gradebook.ts";
import type { Matches } from "./match.ts";
import { sheetText } from "./sheet.ts";

export interface Filled {
  /** The text of gradebook.csv. */
  readonly text: string;
  /** In a sentence, what went where. */
  readonly account: string;
  readonly concerns: readonly Concern[];
}

/** The same sheet with the marks filled in. Where a mark is in doubt, its cell stays as it was. */
export function fillIn(gradebook: Gradebook, matches: Matches, marks: readonly Marked[]): Filled {
  const { sheet, column, outOf } = gradebook;
  const claims = marks.flatMap((marked) =>
    (matches.get(marked.handIn)?.students ?? []).map((student) => ({ student, marked })),
  );
  const cells = new Map<number, string>();
  const concerns = marks.flatMap((marked) => matchConcerns(marked, matches));
  for (const rivals of groupBy(claims, ({ student }) => student)) {
    for (const { student, marked } of rivals) {
      const note = (text: string): number => concerns.push({ kind: "cell", about: marked, text });
      const [old, cell] = [
        sheet.rows[student.row]?.[column] ?? "",
        cellFor(marked.mark, gradebook),
      ];
      if (student.exemption !== undefined) {
        note(`${student.name} ${student.exemption}, so the cell is left alone.`);
      } else if (rivals.length > 1) {
        note(`${student.name} has ${rivals.length} hand-ins, so the cell is left alone.`);
      } else if (isReliable(marked.mark)) {
        cells.set(student.row, cell);
        const isChanged = old.trim() !== "" && numberIn(old) !== numberIn(cell);
        if (isChanged) note(`${student.name} had ${old}, and now has ${cell}.`);
      }
    }
  }
  const present = new Set(claims.map(({ student }) => student));
  const absent = gradebook.students.filter((each) => !present.has(each) && !each.exemption);
  const rows = sheet.rows.map((row, n) => row.with(column, cells.get(n) ?? row[column] ?? ""));
  const scale = outOf === undefined ? "unscaled, since it gives no points" : `out of ${outOf}`;
  return {
    text: sheetText({ ...sheet, rows }),
    account: `Filled in ${cells.size} of ${gradebook.students.length} cells of "${sheet.rows[0]?.[column] ?? ""}", ${scale}.`,
    concerns: [...concerns, ...absent.map(missing)],
  };
}

function matchConcerns(about: Marked, matches: Matches): Concern[] {
  const { students = [], doubt } = matches.get(about.handIn) ?? {};
  const status = students.find(({ lateStatus }) => lateStatus !== undefined)?.lateStatus;
  const isDraft = students.some((student) => student.isDraft);
  const found: readonly (readonly [Concern["kind"], string | false | undefined])[] = [
    ["unmatched", students.length === 0 && "Its mark is in no row of the gradebook."],
    ["doubt", doubt],
    ["doubt", isDraft && "It is a draft, which was never submitted."],
    ["late", status],
  ];
  return found.flatMap(([kind, text]) => (text ? { kind, about, text } : []));
}

function missing({ name, id }: Student): Concern {
  return { kind: "missing", about: name, text: `ID ${id}. The cell is left alone.` };
}

/** Both systems keep two decimals. Moodle skips a grade that rounding took over the maximum. */
function cellFor({ items }: StudentMark, { outOf, decimalMark }: Gradebook): string {
  const share = scoreOf(items) / (pointsOf(items) || 1);
  const rounded = Math.round(100 * (outOf === undefined ? scoreOf(items) : share * outOf)) / 100;
  const digits = outOf !== undefined && rounded > outOf ? String(outOf) : rounded.toFixed(2);
  return digits.replace(".", decimalMark);
}

function numberIn(cell: string): number {
  return Number(cell.replace(",", "."));
}
