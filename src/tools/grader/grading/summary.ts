import { join } from "node:path";
import { countOf } from "../../../messages/counts.ts";
import { byHeading, subjectOf, type Concern } from "./concerns.ts";
import type { ClassResults } from "./class-results.ts";
import {
  isReliable,
  pointsOf,
  scoreOf,
  showPoints,
  type Marked,
  type StudentMark,
} from "./mark.ts";
import { FILES } from "./out-folder.ts";

/** Under one heading. The class's page has the rest. */
const MOST_LINES = 20;

/** What the command prints: every item for one's own work, and for a class what deserves a look. */
export function summary({ marks, concerns, gradebook }: ClassResults, out: string): string {
  const [first] = marks;
  if (first !== undefined && marks.length === 1 && !gradebook && !first.handIn.owner) {
    return [...itemLines(first.mark), `See ${join(out, first.folder, FILES.report)}`].join("\n");
  }
  return [
    ...byHeading(concerns).flatMap(([heading, some]) => [
      `${heading} (${some.length})`,
      ...some.slice(0, MOST_LINES).map(concernLine),
      ...(some.length > MOST_LINES ? [`  and ${some.length - MOST_LINES} more`] : []),
    ]),
    totals(marks),
    ...(gradebook ? [`${gradebook.account} Import ${join(out, FILES.gradebook)}`] : []),
    `See ${join(out, FILES.page)} and ${join(out, FILES.grades)}`,
  ]
    .map((line) => line.replace(/\p{Cc}/gu, " ")) // a name must not drive the terminal
    .join("\n");
}

/** How many were marked, and their mean. */
export function totals(marks: readonly Marked[]): string {
  const marked = marks.map(({ mark }) => mark).filter(isReliable);
  const some = marked.length < marks.length ? `${marked.length} of ` : "";
  const count = `Marked ${some}${countOf(marks.length, "submission")}.`;
  if (marked[0] === undefined) return count;
  const mean = marked.reduce((sum, { items }) => sum + scoreOf(items), 0) / marked.length;
  return `${count} The mean is ${mean.toFixed(1)} of ${pointsOf(marked[0].items)}.`;
}

/** Where the rubric itself broke, which leaves a mark that cannot be trusted. */
export function rubricErrors(marks: readonly Marked[]): readonly string[] {
  return marks.flatMap(({ handIn, mark }) =>
    mark.items.flatMap(({ name, rubricError }) =>
      rubricError === undefined ? [] : `"${name}" broke on ${handIn.name}: ${rubricError}`,
    ),
  );
}

function concernLine(concern: Concern): string {
  return `  ${JSON.stringify(subjectOf(concern))}: ${concern.text.split("\n", 1).join("")}`;
}

function itemLines({ items, problem, notes = [] }: StudentMark): readonly string[] {
  return [
    ...(problem === undefined ? [] : [problem]),
    ...notes.map(({ text }) => text),
    ...items.flatMap((item) => [
      `${item.isEarned ? "ok  " : "FAIL"} ${showPoints(scoreOf([item]))}/${showPoints(item.points)}  ${item.name}`,
      ...(item.message === "" || item.message === problem ? [] : [`          ${item.message}`]),
    ]),
    `${showPoints(scoreOf(items))} of ${showPoints(pointsOf(items))} points.`,
  ];
}
