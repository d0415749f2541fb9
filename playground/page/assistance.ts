// Completion, hover and the parameter hint, all from TypeScript's own answers.
import {
  autocompletion,
  closeCompletion,
  insertCompletionText,
  pickedCompletion,
  selectedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { Prec, type Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { element } from "../../src/host/browser/dom.ts";
import type { LanguageClient } from "../language/client.ts";
import type { Explanation, Spot, Suggestion } from "../language/protocol.ts";
import { part } from "./parts.ts";

/** How long the cursor rests before its parameter is looked up, in milliseconds. */
const HINT_DELAY = 150;

const WORD = /[\p{L}\p{N}_$]*$/u;

/** TypeScript's kinds of name that CodeMirror has an icon for under another. */
const ICONS: Readonly<Record<string, string>> = {
  const: "constant",
  let: "variable",
  var: "variable",
  alias: "variable",
  parameter: "variable",
  string: "text",
  module: "namespace",
};

export function assistance(language: LanguageClient, spotAt: (offset: number) => Spot): Extension {
  // Help that fails is only missed; the list of problems says if TypeScript is in trouble.
  const nothing = (): undefined => undefined;
  const explain = (spot: Spot, suggestion: Suggestion): Promise<Explanation | undefined> =>
    language.ask("explainSuggestion", spot, suggestion).catch(nothing);

  /** Has the student asked for the list, or moved in it? */
  let isChosen = false;
  const choose = (): boolean => {
    isChosen = true;
    return false;
  };

  /** Leaves Enter to start a new line, unless the suggestion was chosen or begun. */
  function dropUnchosen(view: EditorView): boolean {
    const { state } = view;
    const { head } = state.selection.main;
    const typed = WORD.exec(state.sliceDoc(state.doc.lineAt(head).from, head))?.[0] ?? "";
    const parts = selectedCompletion(state)?.label.split("-") ?? []; // as in "wheel-up"
    const isBegun = typed !== "" && parts.some((each) => each.startsWith(typed));
    if (!isChosen && !isBegun) closeCompletion(view);
    return false;
  }

  function completionOf(spot: Spot, suggestion: Suggestion): Completion {
    const { name, kind, rank, source } = suggestion;
    return {
      label: name,
      type: ICONS[kind] ?? kind,
      detail: source,
      boost: source === undefined ? 15 - parseInt(rank) : 1,
      info: () => explain(spot, suggestion).then((found) => (found ? cardOf(found) : null)),
      apply(view, completion, from, to) {
        const typed = insertCompletionText(view.state, name, from, to);
        view.dispatch({ ...typed, annotations: pickedCompletion.of(completion) });
        if (source !== undefined) void addImport(view, spot, suggestion, from);
      },
    };
  }

  async function addImport(
    view: EditorView,
    spot: Spot,
    what: Suggestion,
    at: number,
  ): Promise<void> {
    const edits = (await explain(spot, what))?.edits ?? [];
    // The student may have typed on, but the edits hold while the text above is as it was.
    const isAsItWas = view.state.sliceDoc(0, at) === spot.files[spot.file]?.slice(0, at);
    if (isAsItWas) view.dispatch({ changes: edits.filter(({ to }) => to <= at) });
  }

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const word = context.matchBefore(WORD);
    if (!context.explicit && !isInvited(context)) return null;
    isChosen = context.explicit;
    const spot = spotAt(context.pos);
    const found = (await language.ask("completions", spot).catch(nothing)) ?? [];
    return {
      from: found[0]?.from ?? word?.from ?? context.pos,
      options: found.map((suggestion) => completionOf(spot, suggestion)),
      validFor: /^[\w$-]*$/,
    };
  }

  async function hover(view: EditorView, offset: number): Promise<Tooltip | null> {
    const word = view.state.wordAt(offset);
    const found = word && (await language.ask("hover", spotAt(word.from)).catch(nothing));
    if (!found) return null;
    return { pos: word.from, end: word.to, create: () => ({ dom: cardOf(found) }) };
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  const hint = EditorView.updateListener.of(({ selectionSet, docChanged, state }) => {
    if (!selectionSet && !docChanged) return;
    clearTimeout(timer);
    const spot = (): Spot => spotAt(state.selection.main.head);
    timer = setTimeout(
      () => void language.ask("signature", spot()).then(showHint, nothing),
      HINT_DELAY,
    );
  });

  const keys = keymap.of([
    { key: "Enter", run: dropUnchosen },
    ...["ArrowUp", "ArrowDown", "PageUp", "PageDown"].map((key) => ({ key, run: choose })),
  ]);
  return [Prec.highest(keys), autocompletion({ override: [complete] }), hoverTooltip(hover), hint];
}

/** Has the student just begun a name, a field or a string? A quote that ends a string begins nothing. */
function isInvited(context: CompletionContext): boolean {
  if (/^[^\d]/.test(context.matchBefore(WORD)?.text ?? "")) return true;
  const { from } = context.state.doc.lineAt(context.pos);
  const line = context.state.sliceDoc(from, context.pos);
  const outsideStrings = line.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g, "_");
  return /([^\d.]\.|^[^"]*")$/.test(outsideStrings);
}

function showHint(signature: readonly [string, string, string] | undefined): void {
  const [before, parameter, after] = signature ?? ["", "", ""];
  part("hint").replaceChildren(before, element("b", {}, parameter), after);
}

function cardOf({ signature, purpose, example }: Explanation): HTMLElement {
  const card = element("div", { class: "card" }, element("code", {}, signature));
  const words = purpose.split("`").map((text, at) => (at % 2 ? element("code", {}, text) : text));
  if (purpose !== "") card.append(element("p", {}, ...words));
  if (example !== "") card.append(element("pre", {}, example));
  return card;
}
