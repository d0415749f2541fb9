import { element } from "../../src/host/browser/dom.ts";
import { countOf } from "../../src/messages/counts.ts";
import type { Catalog } from "../work/catalog.ts";
import { doneIn } from "../work/done.ts";
import type { Saved } from "../work/store.ts";
import { goTo } from "./address.ts";
import { button } from "./parts.ts";

/** How many of a lesson's exercises check themselves, and how many of those are done. */
interface Progress {
  readonly done: number;
  readonly all: number;
}

/** Every lesson, with how far this work has got in it. `current` is the lesson that is open. */
export function lessonList(
  lessons: Catalog["lessons"],
  saved: readonly Saved[],
  current: string | undefined,
): HTMLElement {
  const rows = Object.entries(lessons).map(([name, { title, exercises }]) => {
    const [names, done] = [exercises?.names ?? [], doneIn(saved, name)];
    return { name, title, all: names.length, done: names.filter((it) => done.has(it)).length };
  });
  const items = rows.map((row) => {
    const open = button(element("span", {}, row.title), () => goTo(`#lesson=${row.name}`));
    if (row.all > 0) open.append(tally(row));
    if (row.name === current) open.setAttribute("aria-current", "page");
    return element("li", {}, open);
  });
  const total = (key: keyof Progress): number => rows.reduce((sum, row) => sum + row[key], 0);
  const summary = `${total("done")} of ${countOf(total("all"), "exercise")} done.`;
  return element(
    "div",
    { class: "lesson-list" },
    element("ol", {}, ...items),
    element("p", {}, total("all") > 0 ? summary : ""),
  );
}

function tally({ done, all }: Progress): HTMLElement {
  const look = done === all ? "passed" : done > 0 ? "begun" : "";
  const unseen = element("span", { class: "unseen" }, " exercises done");
  return element("small", { class: look }, `${done} of ${all}`, unseen);
}
