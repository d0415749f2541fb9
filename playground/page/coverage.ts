// Shows what no check reached: as a shade on the code, and in words under the checks.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import { element } from "../../src/host/browser/dom.ts";
import { showCount } from "../../src/messages/counts.ts";
import { coverageInWords, type Coverage, type Gap } from "../../src/tools/coverage/measure.ts";
import type { Files } from "../language/protocol.ts";
import type { Editor } from "./editor.ts";
import { part, placeLink } from "./parts.ts";
import type { Workspace } from "./workspace.ts";

const MOST_LISTED = 100;

/** How many characters of a branch are quoted. */
const LONGEST_QUOTE = 60;

const SHADE = Decoration.mark({
  tagName: "mark",
  class: "unreached",
  attributes: { title: "No check reaches this code." },
});

const setShades = StateEffect.define<DecorationSet>();

const shades = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((it) => it.is(setShades))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export interface CoverageView {
  /** `files` are the ones that ran. */
  show(coverage: Coverage, files: Files): void;
  clear(): void;
}

export function createCoverageView(workspace: Workspace, editor: Editor): CoverageView {
  const [words, list] = [element("span", { role: "status" }), element("ul", {})];
  const isWanted = element("input", { type: "checkbox", checked: "" });
  const advice = element(
    "p",
    {},
    "To reach a part, write a check whose example goes that way. Playing the game does not count. ",
    element("label", {}, isWanted, " Shade these in the code"),
  );
  const home = element(
    "details",
    { id: "coverage", hidden: "" },
    element("summary", {}, words),
    advice,
    list,
  );
  part("checks").after(home);
  let shaded: { readonly gaps: readonly Gap[]; readonly files: Files } | undefined;

  function shade(): void {
    const { view } = editor;
    if (view.state.field(shades, false) === undefined) {
      if (shaded === undefined) return;
      view.dispatch({ effects: StateEffect.appendConfig.of(shades) });
    }
    const isCurrent = isWanted.checked && shaded?.files === workspace.project().files;
    const gaps = isCurrent ? shaded?.gaps.filter(({ file }) => file === editor.file()) : [];
    const ranges = gaps?.flatMap((gap) => linesOf(gap, view.state.sliceDoc(gap.from, gap.to)));
    view.dispatch({ effects: setShades.of(Decoration.set(ranges ?? [], true)) });
  }

  function itemOf({ file, kind, from, to, owner }: Gap, files: Files): HTMLElement {
    const text = files[file] ?? "";
    const line = text.slice(0, from).split("\n").length;
    const code = text.slice(from, to).replace(/\s+/g, " ");
    const quote = code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE)} …` : code;
    const what =
      kind === "function" && owner !== ""
        ? ["all of ", element("code", {}, owner)]
        : [owner && `in ${owner}: `, element("code", {}, quote)];
    return element("li", {}, placeLink({ file, line }, editor.visit), " ", ...what);
  }

  isWanted.onchange = shade;
  editor.subscribe(shade);
  workspace.subscribe(() => {
    if (shaded === undefined || shaded.files === workspace.project().files) return;
    shaded = undefined;
    shade();
  });

  return {
    show(coverage, files) {
      const { gaps } = coverage;
      const unlisted = gaps.length - MOST_LISTED;
      home.hidden = coverage.total === 0;
      home.classList.toggle("whole", gaps.length === 0);
      words.textContent = coverageInWords(coverage) ?? "";
      list.replaceChildren(...gaps.slice(0, MOST_LISTED).map((gap) => itemOf(gap, files)));
      if (unlisted > 0) list.append(element("li", {}, `… and ${showCount(unlisted)} more.`));
      shaded = { gaps, files };
      shade();
    },
    clear() {
      [home.hidden, words.textContent, shaded] = [true, "", undefined];
      shade();
    },
  };
}

/** A shade for each line of a gap, without its indentation. */
function linesOf({ from }: Gap, code: string): readonly ReturnType<typeof SHADE.range>[] {
  return Array.from(code.matchAll(/\S.*/g), ({ 0: line, index }) =>
    SHADE.range(from + index, from + index + line.length),
  );
}
