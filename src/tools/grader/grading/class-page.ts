import { createHash } from "node:crypto";
import { escapeMarkup } from "../../../messages/escape.ts";
import { byHeading, subjectOf, type Concern } from "./concerns.ts";
import type { ClassResults } from "./class-results.ts";
import { isReliable, scoreOf, showPoints, type ItemMark, type Marked } from "./mark.ts";
import { FILES, GRADEBOOK_LINK } from "./out-folder.ts";
import { totals } from "./summary.ts";

/** Sorts a table by the heading that is pressed, and the other way when it is pressed again. */
const SCRIPT = `
const collator = new Intl.Collator(undefined, { numeric: true });
for (const button of document.querySelectorAll("th button")) button.addEventListener("click", () => {
  const heading = button.parentElement, body = heading.closest("table").tBodies[0];
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const order = (a, b) => "value" in a.dataset
    ? a.dataset.value - b.dataset.value
    : collator.compare(a.textContent, b.textContent);
  const cell = (row) => row.cells[heading.cellIndex];
  body.append(...[...body.rows].sort((a, b) => sign * order(cell(a), cell(b))));
});
`;

/** That script is the only one that may run, whatever a name or a message holds. */
const POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2230; max-width: 80rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; }
h1, li { overflow-wrap: anywhere; }
h2 { margin: 2rem 0 .5rem; }
a { color: #1a4fc4; }
nav a { margin-right: 1rem; }
details { border-top: 1px solid #d5d9e2; padding: .4rem 0; }
summary { font-weight: 600; cursor: pointer; }
ul { margin: .3rem 0; }
.table { overflow: auto; max-height: 90vh; }
table { border-collapse: collapse; }
th, td { text-align: left; padding: .25rem .5rem; border-bottom: 1px solid #d5d9e2; }
thead th { position: sticky; top: 0; background: #f2f4f8; white-space: nowrap; text-align: right; }
[aria-label=Items] th:nth-child(2), [aria-label=Hand-ins] th:first-child { text-align: left; }
tbody th { font-weight: normal; min-width: 10rem; }
th button { font: inherit; color: inherit; background: none; border: 0; padding: 0; min-width: 24px; text-align: inherit; cursor: pointer; }
[aria-sort=ascending] button::after { content: " ▲" / ""; }
[aria-sort=descending] button::after { content: " ▼" / ""; }
[data-value] { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.lost { background: #fde8ea; color: #b01525; font-weight: 600; }
.bar { display: inline-block; width: 10rem; height: .8rem; margin-left: .5rem; background: linear-gradient(to right, #b01525 var(--share), #e4e7ee 0); }
small { color: #565e70; }
`;

/** A longer list starts folded, so that it does not bury the rest. */
const LONG_LIST = 12;

/** The whole class on one page: what deserves a look, who missed what, and a link to each report. */
export function classPage(results: ClassResults): string {
  const { title, marks, concerns, gradebook } = results;
  const items = marks[0]?.mark.items ?? [];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}: the class</title>
<style>${STYLE}</style>
<main>
<h1>${escapeMarkup(title)}: the class</h1>
<p>${escapeMarkup([totals(marks), gradebook?.account].join(" "))}</p>
<nav><a href="#items">Items</a> <a href="#hand-ins">Hand-ins</a> <a href="${FILES.grades}">${FILES.grades}</a> ${gradebook === undefined ? "" : GRADEBOOK_LINK}</nav>
<h2>To look at</h2>
${byHeading(concerns).map(concernList).join("\n") || "<p>Nothing.</p>"}
<h2 id="items">Items</h2>
<p>Missed means less than full points. Work that did not run is left out.</p>
${itemTable(items, marks)}
<h2 id="hand-ins">Hand-ins</h2>
<p>The numbered columns are the items. Press a heading to sort by it.</p>
${markTable(items, results)}
</main>
<script>${SCRIPT}</script>
</html>
`;
}

function concernList([heading, concerns]: readonly [string, readonly Concern[]]): string {
  const lines = concerns.map((concern) => {
    const { about, text } = concern;
    const who = typeof about === "string" ? escapeMarkup(subjectOf(concern)) : link(about);
    return `<li><bdi>${who}</bdi>: ${escapeMarkup(text)}</li>`;
  });
  return `<details${lines.length > LONG_LIST ? "" : " open"}><summary>${heading} (${lines.length})</summary>
<ul>${lines.join("\n")}</ul></details>`;
}

function itemTable(items: readonly ItemMark[], marks: readonly Marked[]): string {
  const played = marks
    .map(({ mark }) => mark)
    .filter((mark) => !mark.isUnmarked && (mark.problem === undefined || scoreOf(mark.items) > 0));
  const rows = items.map(({ name, points, isHidden }, n) => {
    const marked = played.flatMap((mark) => mark.items[n] ?? []);
    const missed = marked.filter((item) => !item.isEarned).length;
    const bar = `<span class="bar" style="--share: ${Math.round((100 * missed) / (marked.length || 1))}%"></span>`;
    return [
      numberCell(n + 1),
      `<th scope="row">${escapeMarkup(name)}${isHidden ? " <small>hidden</small>" : ""}</th>`,
      numberCell(points),
      numberCell(missed, `${missed} of ${marked.length}${bar}`),
      numberCell(marked.filter((item) => item.isOnTrust).length),
    ];
  });
  const headings = ["No.", "Item", "Points", "Missed", "On trust"].map((each) => heading(each));
  return table("Items", headings, rows);
}

function markTable(items: readonly ItemMark[], { marks, concerns }: ClassResults): string {
  const counts = new Map<Concern["about"], number>();
  for (const { about } of concerns) counts.set(about, (counts.get(about) ?? 0) + 1);
  const rows = marks.map((marked) => {
    const { mark } = marked;
    return [
      `<th scope="row">${link(marked)}</th>`,
      isReliable(mark) ? numberCell(scoreOf(mark.items)) : numberCell(-1, "not marked"),
      numberCell(counts.get(marked) ?? 0, String(counts.get(marked) ?? "")),
      ...mark.items.map((item) => {
        if (mark.isUnmarked) return numberCell(-1, "");
        const score = scoreOf([item]);
        return `<td data-value="${score}"${item.isEarned ? "" : ' class="lost"'}>${showPoints(score)}</td>`;
      }),
    ];
  });
  const headings = [
    ...["Name", "Mark", "To look at"].map((each) => heading(each)),
    ...items.map(({ name }, n) => heading(String(n + 1), `${n + 1}: ${name}`)),
  ];
  return table("Hand-ins", headings, rows);
}

function table(name: string, headings: readonly string[], rows: readonly string[][]): string {
  return `<div class="table" role="region" aria-label="${name}" tabindex="0"><table>
<thead><tr>${headings.join("")}</tr></thead>
<tbody>${rows.map((cells) => `<tr>${cells.join("")}</tr>`).join("\n")}</tbody>
</table></div>`;
}

function heading(text: string, inFull?: string): string {
  const full = escapeMarkup(inFull ?? "");
  const label = inFull === undefined ? "" : ` title="${full}" aria-label="${full}"`;
  return `<th scope="col"><button${label}>${text}</button></th>`;
}

function numberCell(value: number, markup = showPoints(value)): string {
  return `<td data-value="${value}">${markup}</td>`;
}

function link({ folder, handIn }: Marked): string {
  const address = escapeMarkup(`${encodeURIComponent(folder)}/${FILES.report}`);
  return `<a href="${address}">${escapeMarkup(handIn.name)}</a>`;
}
