import { acceptCompletion, closeCompletion, selectedCompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { EditorState, Prec, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { LanguageClient } from "../language/client.ts";
import { ENTRY, MOST_CHARACTERS, type Place } from "../work/project.ts";
import { assistance } from "./assistance.ts";
import type { Workspace } from "./workspace.ts";
import { faultyLine, markFaultyLine } from "./faulty-line.ts";
import { notify, part } from "./parts.ts";

/** A student copies code as it is printed, so a bracket that was closed for them is one too many. */
const NO_CLOSING_BRACKETS = EditorState.languageData.of(() => [
  { closeBrackets: { brackets: [] } },
]);

/** One editor for all of the files. Each keeps its own cursor and its own undo. */
export interface Editor {
  readonly view: EditorView;
  file(): string;
  show(file: string): void;
  /** Puts the cursor on a line. */
  readonly visit: (place: Place) => void;
  /** Colours the line where the program failed and brings it into sight, or takes the colour off. */
  blame(place: Place | undefined): void;
  /** Hears when another file is shown. */
  subscribe(listener: () => void): void;
}

export function createEditor(workspace: Workspace, language: LanguageClient): Editor {
  const states = new Map<string, EditorState>();
  const listeners: (() => void)[] = [];
  const view = new EditorView({ parent: part("editor") });
  let current = ENTRY;
  keepCursorInSight(view);

  const extensionsFor = (file: string): Extension => [
    keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
    Prec.highest(keymap.of([{ key: "Enter", run: passOverFinishedName }])),
    NO_CLOSING_BRACKETS,
    // Before basicSetup, whose Enter would otherwise accept any completion first.
    assistance(language, (offset) => ({ files: workspace.project().files, file, offset })),
    basicSetup,
    javascript({ typescript: true }),
    syntaxHighlighting(classHighlighter),
    faultyLine,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": `Code of ${file}`, tabindex: "0" }),
    EditorState.changeFilter.of(({ newDoc }) => fits(file, newDoc.length)),
    EditorView.updateListener.of(({ docChanged, state }) => {
      states.set(file, state);
      if (docChanged)
        workspace.change({ files: { ...workspace.project().files, [file]: state.doc.toString() } });
    }),
  ];

  function fits(file: string, length: number): boolean {
    if (length <= Math.max(MOST_CHARACTERS / 2, workspace.project().files[file]?.length ?? 0))
      return true;
    notify("trouble", `That was not added: a file can hold ${MOST_CHARACTERS / 2_000_000} MB.`);
    return false;
  }

  function display(file: string): void {
    const doc = workspace.project().files[file] ?? "";
    current = file;
    view.setState(states.get(file) ?? EditorState.create({ doc, extensions: extensionsFor(file) }));
    view.dispatch({
      effects: EditorView.scrollIntoView(view.state.selection.main, { y: "center" }),
    });
    for (const listener of listeners) listener();
  }

  function show(file: string): void {
    if (file !== current && Object.hasOwn(workspace.project().files, file)) display(file);
  }

  /** Shows a line, and gives the offset of its first word. */
  function reveal({ file, line }: Place): number | undefined {
    show(file);
    if (file !== current) return undefined;
    const { from, text } = view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
    view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 60 }) });
    return from + Math.max(0, text.search(/\S/));
  }

  workspace.subscribe((what) => {
    const { files } = workspace.project();
    for (const file of states.keys())
      if (what === "opened" || !(file in files)) states.delete(file);
    if (what === "opened" || !(current in files)) display(ENTRY);
  });

  return {
    view,
    file: () => current,
    show,
    visit(place) {
      const anchor = reveal(place);
      if (anchor !== undefined) view.dispatch({ selection: { anchor } });
      view.focus();
    },
    blame(place) {
      const offset = place && reveal(place);
      view.dispatch({ effects: markFaultyLine.of(offset) });
    },
    subscribe: (listener) => void listeners.push(listener),
  };
}

/** The results grow at the editor's expense, and would cover the line that was just written. */
function keepCursorInSight(view: EditorView): void {
  let height = 0;
  new ResizeObserver(() => {
    const { scrollTop, clientHeight } = view.scrollDOM;
    const { head } = view.state.selection.main;
    const depth = view.lineBlockAt(head).bottom - scrollTop;
    if (depth > clientHeight && depth <= height) {
      view.dispatch({ effects: EditorView.scrollIntoView(head) });
    }
    height = clientHeight;
  }).observe(view.scrollDOM);
}

/** After a name that is typed in full, Enter imports it if need be, and still starts a new line. */
function passOverFinishedName(view: EditorView): boolean {
  const name = selectedCompletion(view.state)?.label;
  const { head } = view.state.selection.main;
  if (name !== undefined && view.state.sliceDoc(Math.max(0, head - name.length), head) === name) {
    if (!acceptCompletion(view)) closeCompletion(view);
  }
  return false;
}
