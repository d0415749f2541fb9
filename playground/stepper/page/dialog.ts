// The stepper's dialog. It knows the program only through views, all of which it shows as text.
import { element } from "../../../src/host/browser/dom.ts";
import { setAvailable } from "../../../src/tools/debugger/view/widgets.ts";
import { button, closeDialog, openDialog, placeLink, type Visit } from "../../page/parts.ts";
import type { Link, Move, StepperAnswer, View } from "../protocol.ts";
import { nodesOfCode } from "./values.ts";

type Simple = Exclude<Move["kind"], "into" | "up">;

const KEYS: Readonly<Record<string, Simple>> = {
  ArrowRight: "next",
  ArrowLeft: "back",
  "Shift+ArrowRight": "over",
  "Shift+ArrowLeft": "out",
  Home: "start",
  End: "end",
};

export interface StepperDialog {
  show(answer: StepperAnswer): void;
  close(): void;
}

export function openStepperDialog(send: (move: Move) => void, visit: Visit): StepperDialog {
  /** One move at a time, so that a key that is held down leaves no queue behind it. */
  let isWaiting = true;
  const unfolded = new Set<string>();

  function move(order: Move): void {
    if (isWaiting) return;
    isWaiting = true;
    send(order);
  }

  function control(label: string, kind: Simple, title: string): HTMLButtonElement {
    const press = (): void => {
      if (made.getAttribute("aria-disabled") !== "true") move({ kind });
    };
    const made = button(label, press, { title, "aria-disabled": "true" });
    return made;
  }

  const back = control("Back", "back", "←");
  const next = control("Next", "next", "→");
  const over = control("Step over", "over", "Take the call as one step: Shift+→");
  const out = control("Step out", "out", "Finish this call: Shift+←");
  const error = control("Go to the error", "error", "Go to the call that failed");
  [next.className, next.autofocus, error.className, error.hidden] = [
    "primary",
    true,
    "danger",
    true,
  ];
  const trail = element("nav", { class: "trail", "aria-label": "Calls that led here" });
  const work = element("div", {
    class: "work",
    tabindex: "0",
    role: "group",
    "aria-label": "Code",
  });
  const sentence = element("div", { class: "sentence", role: "status" }, "Working it out…");
  const more = element("div");
  const where = element("div", { class: "where" });
  const root = element(
    "div",
    { id: "stepper" },
    element("div", { class: "row" }, back, next, over, out, error),
    trail,
    work,
    element(
      "div",
      { class: "outlook", tabindex: "0", role: "group", "aria-label": "This step" },
      sentence,
      more,
    ),
    where,
  );
  openDialog("Stepper", root);
  root.parentElement?.addEventListener("keydown", (event) => {
    const kind = KEYS[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
    if (kind === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move({ kind });
  });

  function trailOf(links: readonly Link[]): readonly Node[] {
    return links.flatMap(({ text, index }, at) => {
      const skipped = index - (links[at - 1]?.index ?? -1) - 1;
      const gap = skipped > 0 ? [element("span", {}, `${skipped.toLocaleString("en")} more`)] : [];
      const isLast = at === links.length - 1;
      const link = isLast
        ? element("b", { "aria-current": "step" }, text)
        : element(
            "span",
            {},
            button(text, () => move({ kind: "up", depth: index }), { class: "place" }),
          );
      return [...gap, link];
    });
  }

  function callsOf(links: readonly Link[]): readonly Node[] {
    const items = links.map(({ text, index }) =>
      element(
        "li",
        {},
        button(text, () => move({ kind: "into", call: index }), { class: "place" }),
      ),
    );
    return items.length === 0
      ? []
      : [element("p", {}, "On the way, it calls:"), element("ol", {}, ...items)];
  }

  function showView(view: View): void {
    const { can, place } = view;
    setAvailable(back, can.back);
    setAvailable(next, can.next);
    setAvailable(over, can.into);
    setAvailable(out, can.out);
    setAvailable(error, can.error);
    error.hidden &&= !can.error;
    next.textContent = can.into ? "Step into" : "Next";
    trail.replaceChildren(...trailOf(view.trail));

    const names = view.names.map(([name, value]) =>
      element("li", {}, `${name} is `, ...nodesOfCode([{ value }], { open: unfolded, path: name })),
    );
    const [before, focus, after] = view.code.map((code) => nodesOfCode(code));
    const mark = element("mark", { class: view.isError ? "failing" : "" }, ...(focus ?? []));
    work.replaceChildren(
      ...(names.length > 0 ? [element("ul", { class: "names" }, ...names)] : []),
      element("pre", {}, ...(before ?? []), mark, ...(after ?? [])),
    );

    sentence.classList.toggle("failing", view.isError);
    sentence.replaceChildren(
      ...view.sentence.flatMap((it) => [
        "words" in it
          ? element("span", {}, it.words)
          : element("code", {}, ...nodesOfCode(it.code)),
        " ",
      ]),
    );
    more.replaceChildren(
      ...callsOf(view.calls),
      ...view.notes.map((note) => element("p", {}, note)),
    );
    const leave: Visit = (target) => {
      closeDialog();
      visit(target);
    };
    where.replaceChildren(`${view.step} of ${view.steps}`, place ? placeLink(place, leave) : "");
    (view.step === view.steps ? work.querySelector(".new") : mark)?.scrollIntoView({
      block: "nearest",
    });
  }

  return {
    show(answer) {
      if ("refusal" in answer) sentence.replaceChildren(answer.refusal);
      else showView(answer);
      isWaiting = "refusal" in answer;
      // What had the focus may just have been replaced.
      if (root.parentElement?.contains(document.activeElement) === false) next.focus();
    },
    close() {
      if (root.isConnected) closeDialog();
    },
  };
}
