import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { element } from "../../src/host/browser/dom.ts";
import { countOf } from "../../src/messages/counts.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { RULE_NAMES } from "../../src/tools/lint/rule-names.ts";
import type { LanguageClient } from "../language/client.ts";
import type { Problem } from "../language/protocol.ts";
import { isJsonName, type Project } from "../work/project.ts";
import type { Workspace } from "./workspace.ts";
import type { Editor } from "./editor.ts";
import { button, part, placeLink } from "./parts.ts";

/** How long typing has to pause before the code is looked over, in milliseconds. */
const PAUSE = 500;

const MOST_LISTED = 100;

/** A problem is the compiler's. Advice is the recipe's, and the program may be right without it. */
type Remark = Problem & { readonly isAdvice: boolean };

/** Keeps TypeScript's complaints and the recipe's advice up to date, at their lines and in the list under the editor. */
export function watchProblems(
  workspace: Workspace,
  editor: Editor,
  language: LanguageClient,
): void {
  const [count, list] = [part("problem-count"), part("problems")];
  let known: { readonly project: Project; readonly remarks: readonly Remark[] } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const isCurrent = (project: Project | undefined): boolean =>
    project?.files === workspace.project().files && project.rules === workspace.project().rules;

  /** One file a question, so that Run and completion never wait long for their turn. */
  async function lookOver(project: Project): Promise<void> {
    const { files, rules = RULE_NAMES } = project;
    const [problems, advice]: [Problem[], Problem[]] = [[], []];
    for (const [file, text] of Object.entries(files)) await language.compile(file, text);
    for (const file of Object.keys(files)) {
      if (!isCurrent(project)) return;
      problems.push(...(await language.ask("problems", files, file)));
    }
    for (const file of Object.keys(files).filter((name) => !isJsonName(name))) {
      if (!isCurrent(project)) return;
      advice.push(...(await language.ask("advice", files, file, rules).catch(() => [])));
    }
    if (!isCurrent(project)) return;
    const extra = advice.filter((each) => !problems.some((problem) => overlap(problem, each)));
    const remarks = [
      ...problems.map((problem) => ({ ...problem, isAdvice: false })),
      ...extra.map((each) => ({ ...each, isAdvice: true })),
    ];
    known = { project, remarks };
    const heightBefore = list.offsetHeight;
    say(summaryOf(problems.length, extra.length), problems.length > 0);
    list.replaceChildren(...remarks.slice(0, MOST_LISTED).map(itemOf));
    underline();
    // The list takes its room from the editor, and must not cover what is being typed.
    const { view } = editor;
    if (view.hasFocus && list.offsetHeight > heightBefore) view.dispatch({ scrollIntoView: true });
  }

  function say(text: string, isTrouble: boolean): void {
    if (count.textContent !== text) count.textContent = text;
    count.className = isTrouble ? "failed" : "";
  }

  function itemOf(problem: Remark): HTMLElement {
    const { file, message, fix } = problem;
    // Of a chain of reasons, the list has the two ends. The rest is there on hovering the code.
    const [first = "", ...reasons] = message.split(/\n\s*/);
    const words = [first, ...reasons.slice(-1)].join(" ");
    const item = element("li", {}, placeLink(problem, editor.visit), " ", words, " ");
    item.classList.toggle("advice", problem.isAdvice);
    const mend = (): void => {
      if (!isCurrent(known?.project)) return; // its offsets are those of an older text
      editor.show(file);
      editor.view.dispatch({ changes: fix?.edits });
      editor.view.focus();
    };
    if (fix !== undefined) item.append(button(fix.name, mend));
    return item;
  }

  function underline(): void {
    if (known === undefined || !isCurrent(known.project)) return;
    const { state } = editor.view;
    const marks = known.remarks
      .filter(({ file, to }) => file === editor.file() && to <= state.doc.length)
      .map(({ from, to, message, isAdvice }): Diagnostic => ({
        from,
        to,
        message,
        severity: isAdvice ? "info" : "error",
      }));
    editor.view.dispatch(setDiagnostics(state, marks));
  }

  editor.subscribe(underline);
  workspace.subscribe((what) => {
    const project = workspace.project();
    if (what === "opened") {
      known = undefined;
      list.replaceChildren();
      say("Looking for problems…", false);
    }
    if (isCurrent(known?.project)) return;
    clearTimeout(timer);
    const giveUp = (thrown: unknown): void =>
      say(`TypeScript gave up: ${showThrown(thrown)}`, true);
    timer = setTimeout(() => void lookOver(project).catch(giveUp), PAUSE);
  });
}

function overlap(a: Problem, b: Problem): boolean {
  return a.file === b.file && a.from < b.to && b.from < a.to;
}

function summaryOf(problems: number, suggestions: number): string {
  const counts = [
    ...(problems > 0 ? [countOf(problems, "problem")] : []),
    ...(suggestions > 0 ? [countOf(suggestions, "suggestion")] : []),
  ];
  return counts.join(", ") || "No problems";
}
