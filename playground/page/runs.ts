import * as E from "fp-ts/lib/Either.js";
import { countOf } from "../../src/messages/counts.ts";
import { createAnswering } from "../exercises/answering.ts";
import { createAnswersView } from "../exercises/view.ts";
import type { LanguageClient } from "../language/client.ts";
import type { Files } from "../language/protocol.ts";
import type { News } from "../runner/protocol.ts";
import { createStepping } from "../stepper/page/stepping.ts";
import type { Catalog } from "../work/catalog.ts";
import { ENTRY, type Place, type Project } from "../work/project.ts";
import type { Workspace } from "./workspace.ts";
import { createCoverageView } from "./coverage.ts";
import type { Editor } from "./editor.ts";
import { part } from "./parts.ts";
import { createReplaying } from "./replaying.ts";
import { createResults } from "./results.ts";
import { compileProject, handlerPlace } from "./runnable.ts";
import { createSandbox, type Sandbox } from "./sandbox.ts";
import { createStage } from "./stage.ts";

/** The next sandbox is made ready this many milliseconds after a run starts, when things are calm. */
const SPARE_DELAY = 400;

const NOTHING_SHOWN =
  "The program ran, and showed nothing. To see something, call bigBang, or write an expression or a check outside every function.";

const NO_PLAY = "The last play was lost when its program stopped answering, so this is a new game.";

/** Run, Stop and the prompt. */
export interface Runs {
  readonly run: () => Promise<void>;
  readonly stop: () => void;
  /** With `isStepped`, the line is opened in the stepper instead. */
  readonly evaluate: (text: string, isStepped: boolean) => Promise<void>;
}

interface Run {
  readonly sandbox: Sandbox;
  readonly files: Files;
  hasGame: boolean;
  /** Is its game on the stage? */
  hasPlay?: boolean;
  /** Its project, until its exercises have been sent for. */
  unanswered: Project | undefined;
}

export function createRuns(
  workspace: Workspace,
  editor: Editor,
  language: LanguageClient,
  runner: Promise<string>,
  catalog: Catalog,
): Runs {
  const stepping = createStepping(language, editor.visit);
  const stage = createStage(() => void stepping.open(current, { kind: "event" }));
  const replaying = createReplaying();
  const coverage = createCoverageView(workspace, editor);
  const results = createResults(
    editor.visit,
    (failure) => {
      if (current === undefined)
        results.line("note", ["The program has stopped. Press Run first."]);
      else current.sandbox.send({ kind: "debug", failure });
    },
    (id) => void stepping.open(current, { kind: "check", id }),
  );
  const answers = createAnswersView(workspace, editor, (call) => void evaluate(call, true));
  const answering = createAnswering(workspace, catalog, language, runner, answers);
  let current: Run | undefined;
  let spare: Sandbox | undefined = createSandbox(runner);
  /** Grows at each Run and Stop, so that a run which is still compiling knows it was overtaken. */
  let presses = 0;
  let starting = Promise.resolve();

  function enter(state: "starting" | "running" | "stopped"): void {
    document.body.dataset.state = state;
    (part("stop") as HTMLButtonElement).disabled = state === "stopped";
  }

  function end(): void {
    if (current?.hasPlay) replaying.keep(current.sandbox);
    else current?.sandbox.destroy();
    [current, presses] = [undefined, presses + 1];
    stage.halt();
    stepping.close();
    answering.stop();
    enter("stopped");
  }

  function fail(message: string, place?: Place, files?: Files): void {
    results.line("error", [message], place);
    // If the student is typing again, the line may have moved, and they are not to be disturbed.
    if (files === workspace.project().files) editor.blame(place);
  }

  function hear(run: Run, news: News): void {
    switch (news.kind) {
      case "value":
      case "log":
        results.line(news.kind, news.shown);
        break;
      case "error": {
        const blamed =
          news.handler === undefined ? undefined : handlerPlace(run.files, news.handler);
        fail(news.shown[0] as string, blamed ?? news.place, run.files);
        break;
      }
      case "skipped":
        results.line("note", [`… ${countOf(news.count, "line")} too many to show`]);
        break;
      case "check":
        results.check(news);
        break;
      case "tally":
        results.tally(news);
        break;
      case "coverage":
        coverage.show(news.coverage, run.files);
        // Coverage comes once the checks have run, and not if the program failed before that.
        if (run.unanswered) void answering.start(run.unanswered);
        run.unanswered = undefined;
        break;
      case "unchecked":
        fail(
          `The checks in ${news.file} were not run, because the program uses nothing from it. ` +
            `Add import "./${news.file}"; to ${ENTRY}.`,
        );
        break;
      case "game":
        run.hasGame = run.hasPlay = true;
        stage.begin(
          (command) => run.sandbox.send({ kind: "command", game: news.game, command }),
          news.wantsKeys && run.files === workspace.project().files,
        );
        break;
      case "report":
        stage.receive(news.report);
        break;
      case "stepper":
        stepping.hear(news.answer);
        break;
      case "obeyed":
        stage.answered();
        break;
      case "ran":
        if (!run.hasGame) stage.clear();
        if (!run.hasGame && results.isEmpty()) results.line("note", [NOTHING_SHOWN]);
        enter("running");
        break;
      default:
        break; // the rest is for the watchdog
    }
  }

  async function start(isQuiet: boolean): Promise<void> {
    end();
    enter("starting");
    const [press, project] = [presses, workspace.project()];
    const runnable = await compileProject(project, language);
    const replays = replaying.isWanted() && !isQuiet;
    const play = replays ? await replaying.lastPlay() : undefined;
    if (press !== presses) return;
    if (E.isLeft(runnable)) {
      end();
      fail(`Nothing was run. ${runnable.left.message}`, runnable.left.place, project.files);
      return;
    }
    const { leftOut, ...code } = runnable.right;
    for (const problem of leftOut) {
      results.line(
        "note",
        [`This file was left out, since it cannot be read. ${problem.message}`],
        problem,
      );
    }
    if (replays && play === undefined) results.line("note", [NO_PLAY]);
    const run = {
      sandbox: spare ?? createSandbox(runner),
      files: project.files,
      hasGame: isQuiet,
      unanswered: isQuiet ? undefined : project,
    };
    [current, spare] = [run, undefined];
    run.sandbox.use(
      (news) => hear(run, news),
      ({ message, place }) => {
        end();
        spare?.destroy(); // if the program ran out of memory, it took the spare's process too
        spare = createSandbox(runner);
        fail(`${message} Your code is safe.`, place, run.files);
      },
    );
    run.sandbox.send({ kind: "run", isQuiet, play, ...code });
    setTimeout(() => {
      spare ??= createSandbox(runner);
      stepping.prepare(run.files);
    }, SPARE_DELAY);
  }

  function run(): Promise<void> {
    results.clear();
    coverage.clear();
    answers.clear();
    editor.blame(undefined);
    return (starting = start(false));
  }

  async function evaluate(text: string, isStepped: boolean): Promise<void> {
    const compiling = language.ask("compileInteraction", text);
    await starting;
    if (current === undefined) {
      results.clear();
      await (starting = start(true));
    }
    const compiled = await compiling;
    if (!isStepped || compiled.kind === "unreadable") results.line("typed", [text]);
    if (current !== undefined && current.files !== workspace.project().files) {
      results.line("note", ["The code has changed since it ran. Press Run to use the changes."]);
    }
    if (compiled.kind === "unreadable") fail(compiled.problem.message);
    else if (isStepped && compiled.outline)
      await stepping.open(current, { kind: "line", outline: compiled.outline });
    else current?.sandbox.send({ kind: "evaluate", module: compiled });
  }

  workspace.subscribe((what) => {
    if (what !== "opened") return;
    end();
    replaying.forget();
    stage.clear();
    void run();
  });

  return {
    run,
    stop() {
      end();
      results.line("note", ["Stopped."]);
    },
    evaluate,
  };
}
