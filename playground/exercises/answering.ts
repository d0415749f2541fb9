// After a Run, has the exercises that the student has begun answered, and saves which are done.
import * as E from "fp-ts/lib/Either.js";
import type { LanguageClient } from "../language/client.ts";
import { compileProject } from "../page/runnable.ts";
import { createSandbox, type Sandbox } from "../page/sandbox.ts";
import type { Workspace } from "../page/workspace.ts";
import type { Runnable } from "../runner/protocol.ts";
import type { Catalog } from "../work/catalog.ts";
import type { Project } from "../work/project.ts";
import { definedIn, misspelt } from "./begun.ts";
import type { Answer, Trying } from "./protocol.ts";
import type { AnswersView } from "./view.ts";

export interface Answering {
  /** `project` is the one that ran. */
  start(project: Project): Promise<void>;
  stop(): void;
}

export function createAnswering(
  workspace: Workspace,
  catalog: Catalog,
  language: LanguageClient,
  runner: Promise<string>,
  view: AnswersView,
): Answering {
  let [busy, spare]: (Sandbox | undefined)[] = [];
  /** Grows at each stop, so that a start which is still compiling knows it was overtaken. */
  let stops = 0;

  function stop(): void {
    busy?.destroy();
    [busy, stops] = [undefined, stops + 1];
    view.rest();
  }

  function take(answer: Answer): void {
    const { name, verdict } = answer;
    const done = workspace.project().done ?? [];
    const isNews = verdict !== "unknown" && (verdict === "done") !== done.includes(name);
    if (isNews) {
      workspace.change({
        done: verdict === "done" ? [...done, name] : done.filter((other) => other !== name),
      });
    }
    view.add(answer, isNews);
  }

  /** An exercise that hangs its sandbox gets its answer from here, and the rest get a new sandbox. */
  function ask(runnable: Runnable, script: string, names: readonly string[]): void {
    const waiting = [...names];
    let trying: Trying | undefined;
    function next(answer: Answer, isAlive: boolean): void {
      waiting.shift();
      take(answer);
      if (waiting.length === 0) {
        stop();
        spare ??= createSandbox(runner);
      } else if (!isAlive) ask(runnable, script, waiting);
    }
    [busy, spare] = [spare ?? createSandbox(runner), undefined];
    busy.use(
      (news) => {
        if (news.kind === "trying") trying = news;
        if (news.kind === "answer") next(news.answer, true);
      },
      () => next(haltedAnswer(waiting[0] ?? "", trying), false),
    );
    busy.send({ kind: "exercises", ...runnable, script, names });
  }

  return {
    stop,
    async start(project) {
      stop();
      const [turn, lesson] = [stops, catalog.lessons[project.lesson ?? ""]];
      if (lesson?.exercises === undefined) return;
      const { names, script } = lesson.exercises;
      const defined = definedIn(project.files);
      const begun = names.filter((name) => defined.includes(name));
      view.begin(names, begun.length > 0);
      misspelt(lesson, defined).forEach(take);
      if (begun.length === 0) return;
      spare ??= createSandbox(runner);
      const hooked = await compileProject(project, {
        compile: (file, text) => language.ask("compileForExercises", file, text),
      });
      if (turn !== stops) return;
      const isDone = (name: string): number => Number(project.done?.includes(name) ?? false);
      if (E.isLeft(hooked)) stop();
      else
        ask(
          hooked.right,
          script,
          begun.toSorted((a, b) => isDone(a) - isDone(b)),
        );
    },
  };
}

function haltedAnswer(name: string, trying: Trying | undefined): Answer {
  const call = { code: [trying?.call ?? name] };
  const answer = (
    verdict: Answer["verdict"],
    words: Answer["remarks"][0]["words"],
    advice: string,
  ): Answer => ({
    name,
    verdict,
    remarks: [{ tone: "wrong", words, advice }],
  });
  switch (trying?.party) {
    case "student":
      return answer(
        "unfinished",
        trying.call === undefined
          ? [`The program does not finish when your examples of ${name} are tried.`]
          : [call, " does not finish."],
        "Look for an endless loop, or a function with far too much to do.",
      );
    case "example":
      return answer(
        "unfinished",
        ["The exercise's own code does not finish your example ", call, "."],
        "Try a smaller one, whose arguments are as the exercise describes them.",
      );
    case "solution":
      return answer(
        "unknown",
        [
          "The exercise has a mistake, which is not yours: in its solution, ",
          call,
          " does not finish.",
        ],
        "Tell your instructor.",
      );
    case undefined:
      return answer("unknown", [`${name} could not be tried.`], "Press Run again.");
  }
}
