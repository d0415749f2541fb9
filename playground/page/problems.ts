import { setDiagnostics } from "@codemirror/lint";
import { element } from "../../src/host/browser/dom.ts";
import { countOf } from "../../src/messages/counts.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import type { LanguageClient } from "../language/client.ts";
import type { Files, Problem } from "../language/protocol.ts";
import type { Workspace } from "./workspace.ts";
import type { Editor } from "./editor.ts";
import { button, part, placeLink } from "./parts.ts";

/** How long typing has to pause before the code is looked over, in milliseconds. */
const PAUSE = 500;

const MOST_LISTED = 100;

/** Keeps TypeScript's complaints up to date, at their lines and in the list under the editor. */
export function watchProblems(
  workspace: Workspace,
  editor: Editor,
  language: LanguageClient,
): void {
  const [count, list] = [part("problem-count"), part("problems")];
  let known: { readonly files: Files; readonly problems: readonly Problem[] } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const isCurrent = (files: Files | undefined): boolean => files === workspace.project().files;

  /** One file a question, so that Run and completion never wait long for their turn. */
  async function lookOver(files: Files): Promise<void> {
    const problems: Problem[] = [];
    for (const [file, text] of Object.entries(files)) await language.compile(file, text);
    for (const file of Object.keys(files)) {
      if (!isCurrent(files)) return;
      problems.push(...(await language.ask("problems", files, file)));
    }
    if (!isCurrent(files)) return;
    known = { files, problems };
    const heightBefore = list.offsetHeight;
    say(
      problems.length === 0 ? "No problems" : countOf(problems.length, "problem"),
      problems.length > 0,
    );
    list.replaceChildren(...problems.slice(0, MOST_LISTED).map(itemOf));
    underline();
    // The list takes its room from the editor, and must not cover what is being typed.
    const { view } = editor;
    if (view.hasFocus && list.offsetHeight > heightBefore) view.dispatch({ scrollIntoView: true });
  }

  function say(text: string, isTrouble: boolean): void {
    if (count.textContent !== text) count.textContent = text;
    count.className = isTrouble ? "failed" : "";
  }

  function itemOf(problem: Problem): HTMLElement {
    const { file, message, fix } = problem;
    // Of a chain of reasons, the list has the two ends. The rest is there on hovering the code.
    const [first = "", ...reasons] = message.split(/\n\s*/);
    const words = [first, ...reasons.slice(-1)].join(" ");
    const item = element("li", {}, placeLink(problem, editor.visit), " ", words, " ");
    const mend = (): void => {
      if (!isCurrent(known?.files)) return; // its offsets are those of an older text
      editor.show(file);
      editor.view.dispatch({ changes: fix?.edits });
      editor.view.focus();
    };
    if (fix !== undefined) item.append(button(fix.name, mend));
    return item;
  }

  function underline(): void {
    if (known === undefined || !isCurrent(known.files)) return;
    const { state } = editor.view;
    const marks = known.problems
      .filter(({ file, to }) => file === editor.file() && to <= state.doc.length)
      .map(({ from, to, message }) => ({ from, to, message, severity: "error" as const }));
    editor.view.dispatch(setDiagnostics(state, marks));
  }

  editor.subscribe(underline);
  workspace.subscribe((what) => {
    const { files } = workspace.project();
    if (what === "opened") {
      known = undefined;
      list.replaceChildren();
      say("Looking for problems…", false);
    }
    if (isCurrent(known?.files)) return;
    clearTimeout(timer);
    const giveUp = (thrown: unknown): void =>
      say(`TypeScript gave up: ${showThrown(thrown)}`, true);
    timer = setTimeout(() => void lookOver(files).catch(giveUp), PAUSE);
  });
}
