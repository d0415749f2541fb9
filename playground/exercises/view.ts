// The exercises' answers, above the checks: one line, and under it only the exercise in hand.
import { element } from "../../src/host/browser/dom.ts";
import type { Editor } from "../page/editor.ts";
import { button, part, placeLink } from "../page/parts.ts";
import { nodesOf, sidesOf } from "../page/results.ts";
import type { Workspace } from "../page/workspace.ts";
import { addCheck } from "./add-check.ts";
import type { Answer, ShownRemark } from "./protocol.ts";

export interface AnswersView {
  clear(): void;
  /** `names` are all of the lesson's exercises. `isBusy` says that answers are to come. */
  begin(names: readonly string[], isBusy: boolean): void;
  /** `isNews` says that the exercise has just become done, or ceased to be. */
  add(answer: Answer, isNews: boolean): void;
  /** No more answers will come. */
  rest(): void;
}

const MARKS = { right: "✓", next: "→", wrong: "✗" };

/** Which answer is unfolded: one just done, or else a mistake, or else a step still to take. A guess at a name always is. */
const URGENCY = { news: 4, wrong: 3, next: 2, guess: 1, none: 0 };

export function createAnswersView(
  workspace: Workspace,
  editor: Editor,
  stepThrough: (call: string) => void,
): AnswersView {
  const [words, list] = [element("span", { role: "status" }), element("div", {})];
  const waiting = element("span", { class: "waiting", hidden: "" }, " · Trying your answers…");
  const home = element(
    "details",
    { id: "exercises", hidden: "" },
    element("summary", {}, words, waiting),
    list,
  );
  part("checks").before(home);
  const rows = new Map<string, HTMLDetailsElement>();
  let names: readonly string[] = [];
  let foremost:
    | { readonly answer: Answer; readonly urgency: number; readonly row: HTMLDetailsElement }
    | undefined;

  function remarkOf({ tone, words, place, sides, advice }: ShownRemark): HTMLElement {
    const pieces = words.map((it) =>
      typeof it === "string" ? it : element("code", {}, ...nodesOf(it.code)),
    );
    return element(
      "li",
      { class: tone },
      element("span", { class: "mark", "aria-hidden": "true" }, MARKS[tone]),
      ...(place ? [placeLink(place, editor.visit), " "] : []),
      ...pieces,
      sides ? sidesOf(sides) : "",
      advice ? element("p", {}, advice) : "",
    );
  }

  function actionsOf({ call, check }: Answer): readonly HTMLElement[] {
    if (call === undefined) return [];
    const stepper = button("Stepper", () => stepThrough(call), {
      "aria-label": "Stepper for this call",
    });
    if (check === undefined) return [stepper];
    const add = button("Add as a check", () => addCheck(editor, check), { title: check.code });
    return [add, stepper];
  }

  function rowOf(answer: Answer): HTMLDetailsElement {
    const actions = actionsOf(answer);
    return element(
      "details",
      { "data-name": answer.name, class: answer.verdict },
      element("summary", {}, element("code", {}, answer.name), ` ${stateOf(answer)}`),
      element("ul", {}, ...answer.remarks.map(remarkOf)),
      actions.length > 0 ? element("div", { class: "row" }, ...actions) : "",
    );
  }

  function showCount(): void {
    const done = names.filter((name) => workspace.project().done?.includes(name)).length;
    const isAll = done === names.length;
    const count = `${isAll ? "✓ " : ""}Exercises: ${done} of ${names.length} done`;
    const { answer, urgency = URGENCY.none } = foremost ?? {};
    // The row says it to the eye. This is what a screen reader announces.
    const news = answer && urgency > URGENCY.none ? `. ${answer.name} ${stateOf(answer)}.` : "";
    words.replaceChildren(count, element("span", { class: "unseen" }, news));
    words.className = isAll ? "passed" : "";
    home.hidden = false;
  }

  return {
    clear() {
      [home.hidden, home.open, foremost] = [true, false, undefined];
      rows.clear();
      list.replaceChildren();
      words.replaceChildren();
    },
    begin(all, isBusy) {
      names = all;
      home.toggleAttribute("data-busy", isBusy);
      waiting.hidden = !isBusy;
      if (isBusy) showCount();
    },
    add(answer, isNews) {
      const row = rowOf(answer);
      const later = names.slice(names.indexOf(answer.name) + 1).map((name) => rows.get(name));
      rows.get(answer.name)?.remove();
      list.insertBefore(row, later.find((it) => it !== undefined) ?? null);
      rows.set(answer.name, row);
      const urgency = urgencyOf(answer, isNews);
      if (urgency === URGENCY.guess) row.open = true;
      if (urgency > (foremost?.urgency ?? URGENCY.none)) {
        if (foremost && foremost.urgency > URGENCY.guess) foremost.row.open = false;
        [foremost, row.open] = [{ answer, urgency, row }, true];
        home.open = true;
        requestAnimationFrame(() => (part("results-scroller").scrollTop = 0));
      }
      showCount();
    },
    rest() {
      waiting.hidden = true;
      home.removeAttribute("data-busy");
    },
  };
}

function stateOf({ verdict }: Answer): string {
  return { done: "is done", unfinished: "is not done yet", unknown: "was not tried" }[verdict];
}

function urgencyOf({ verdict, remarks }: Answer, isNews: boolean): number {
  if (verdict === "done") return isNews ? URGENCY.news : URGENCY.none;
  if (remarks.some(({ tone }) => tone === "wrong")) return URGENCY.wrong;
  return verdict === "unknown" ? URGENCY.guess : URGENCY.next;
}
