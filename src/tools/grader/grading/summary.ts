import { join } from "node:path";
import type { ClassMarks } from "./grade.ts";
import { pointsOf, scoreOf, type StudentMark } from "./mark.ts";

/** What the command prints: every item for one student, and the totals for a class. */
export function summary(marks: ClassMarks, out: string): string {
  const [first] = marks;
  if (first !== undefined && marks.length === 1) {
    return [...itemLines(first[1]), `See ${join(out, first[0], "report.html")}`].join("\n");
  }
  const mean = marks.reduce((sum, [, mark]) => sum + scoreOf(mark.items), 0) / marks.length;
  return [
    ...marks.flatMap(([name, { problem }]) =>
      problem === undefined ? [] : [`${JSON.stringify(name)}: ${problem.split("\n", 1).join("")}`],
    ),
    `Marked ${marks.length} submissions. The mean is ${mean.toFixed(1)} of ${pointsOf(first?.[1].items ?? [])}.`,
    `See ${join(out, "grades.csv")}`,
  ].join("\n");
}

/** Where the rubric itself broke, which leaves a mark that cannot be trusted. */
export function rubricErrors(marks: ClassMarks): readonly string[] {
  return marks.flatMap(([student, { items }]) =>
    items.flatMap(({ name, rubricError }) =>
      rubricError === undefined ? [] : `"${name}" broke on ${student}: ${rubricError}`,
    ),
  );
}

function itemLines({ items, problem, notes = [] }: StudentMark): readonly string[] {
  return [
    ...(problem === undefined ? [] : [problem]),
    ...notes.map(({ text }) => text),
    ...items.flatMap((item) => [
      `${item.isEarned ? "ok  " : "FAIL"} ${scoreOf([item])}/${item.points}  ${item.name}`,
      ...(item.message === "" || item.message === problem ? [] : [`          ${item.message}`]),
    ]),
    `${scoreOf(items)} of ${pointsOf(items)} points.`,
  ];
}
