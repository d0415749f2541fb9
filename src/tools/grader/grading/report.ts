import { escapeMarkup } from "../../../messages/escape.ts";
import {
  pointsOf,
  scoreOf,
  showPoints,
  type Reproduction,
  type ItemMark,
  type StudentMark,
} from "./mark.ts";

/** The page runs no script and loads nothing, whatever a submission put in its messages. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2230; max-width: 48rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; overflow-wrap: anywhere; }
h2 { display: flex; gap: .6rem; font-size: 1rem; margin: 0; }
h2 span:last-child { margin-left: auto; white-space: nowrap; }
section { border-top: 1px solid #d5d9e2; padding: .5rem 0; }
p { margin: .4rem 0; white-space: pre-wrap; overflow-wrap: anywhere; }
small { font-weight: normal; color: #565e70; }
img { max-width: 100%; max-height: 22rem; border: 1px solid #8a91a1; }
pre { white-space: pre-wrap; max-height: 14rem; overflow: auto; background: #f2f4f8; padding: .5rem; }
.total { font-size: 1.4rem; margin-bottom: 1rem; }
.note { background: #fff6d9; padding: .4rem .6rem; }
.earned h2 { font-weight: normal; }
.earned h2 span:first-child { color: #11702f; }
.lost h2, .problem { color: #b01525; }
`;

/** A mark as a page that stands alone, with a picture and a trace of each failure. */
export function reportPage(
  title: string,
  student: string,
  { items, problem, notes = [] }: StudentMark,
): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(`${title}: ${student}`)}</title>
<style>${STYLE}</style>
<main>
<h1>${escapeMarkup(`${title}: ${student}`)}</h1>
<p class="total">${showPoints(scoreOf(items))} of ${showPoints(pointsOf(items))} points</p>
${problem === undefined ? "" : `<p class="problem">${escapeMarkup(problem)}</p>`}
${notes.map(({ text }) => `<p class="note">${escapeMarkup(text)}</p>`).join("\n")}
${items.map((item, index) => section(item, index, problem)).join("\n")}
</main>
</html>
`;
}

/** The name of the trace file of the item at this place in the rubric. */
export function traceName(index: number): string {
  return `item-${index + 1}.trace.json`;
}

function section(item: ItemMark, index: number, problem: string | undefined): string {
  const { name, points, isEarned, isHidden, message, reproduction } = item;
  return `<section class="${isEarned ? "earned" : "lost"}">
<h2><span>${isEarned ? "✓" : "✗"}</span>
<span>${escapeMarkup(name)}${isHidden ? " <small>hidden</small>" : ""}</span>
<span>${showPoints(scoreOf([item]))} / ${showPoints(points)}</span></h2>
${message === "" || message === problem ? "" : `<p>${escapeMarkup(message)}</p>`}
${reproduction === undefined ? "" : figure(reproduction, traceName(index))}
</section>`;
}

/** An SVG in an `img` can run no script, which matters since the submission's process wrote it. */
function figure({ picture, trace, code }: Reproduction, file: string): string {
  const image =
    picture === undefined
      ? ""
      : `<img alt="The scene at that moment" src="${dataAddress("image/svg+xml", picture)}">`;
  return `${image}
<p><a download="${file}" href="${dataAddress("application/json", trace)}">Save the trace</a>, and open it in the debugger to watch this play.</p>
<details><summary>The same play, as code for a test</summary><pre tabindex="0">${escapeMarkup(code)}</pre></details>`;
}

function dataAddress(type: string, text: string): string {
  return `data:${type};base64,${Buffer.from(text).toString("base64")}`;
}
