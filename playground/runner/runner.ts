import { BigBangError } from "../../src/messages/errors.ts";
import { measure } from "../../src/tools/coverage/measure.ts";
import { createRecorder } from "../../src/tools/coverage/recorder.ts";
import { lendDocument } from "../../src/tools/project/no-page.ts";
import { runFile, type Exports, type Runner } from "../../src/tools/project/runner.ts";
import { answerExercises } from "../exercises/answers.ts";
import type { Module } from "../language/protocol.ts";
import type { StepperOrder } from "../stepper/protocol.ts";
import { createStepper } from "../stepper/runner/stepper.ts";
import { ENTRY } from "../work/project.ts";
import { createChecks, hasChecks } from "./checks.ts";
import { createGames } from "./games.ts";
import { createLoader, type Loader } from "./modules.ts";
import { createOutput } from "./output.ts";
import { spriteLoader } from "./packages.ts";
import type { Order, Play, Post, Runnable } from "./protocol.ts";
import { createPulse } from "./pulse.ts";
import { snapshotOf } from "./shown.ts";

/** A program may await the end of its game, so the prompt waits only so many milliseconds for it. */
const LONGEST_WAIT = 1000;

/** Runs one program in this thread, and does what the page orders. */
export function startRunner(post: Post): (order: Order) => void {
  const hushed = new WeakSet<object>();
  const hush = (value: object): void => void hushed.add(value);
  let [isQuiet, isAtPrompt, isMuted] = [false, false, false];
  const output = createOutput(post);
  const fail = (thrown: unknown, program?: object): void => output.fail(thrown, program);
  const pulse = createPulse(post);
  const checks = createChecks({
    post: (news) => post(stepper.mark(news)),
    pulse,
    hush,
    onResult: answerCheck,
  });
  const recorder = createRecorder(checks.onThrown);
  let play: Play | undefined;
  const games = createGames({
    post,
    isQuiet: () => isQuiet,
    play: () => play,
    onError: fail,
    hush,
  });
  let loader: Loader | undefined;
  const stepper = createStepper({
    paint: snapshotOf,
    scope: () => loader?.scope,
    playback: games.playback,
    unlisted: checks.within,
    now: () => performance.now(),
  });
  /** A line typed at the prompt waits for the program, and for the lines before it. */
  let turn = Promise.resolve();

  for (const level of ["log", "info", "warn", "error", "debug", "table", "dir"] as const) {
    console[level] = (...values: unknown[]) => {
      if (!isMuted && !stepper.isRecording()) output.print("log", values);
    };
  }
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });

  function print(value: unknown): void {
    if (value !== undefined && !hushed.has(value as object)) output.print("value", [value]);
  }

  /** The list of checks is far from the prompt, where silence would look like a pass. */
  function answerCheck(hasPassed: boolean, message = "The check failed."): void {
    if (!isAtPrompt) return;
    if (hasPassed) output.print("log", ["✓ The check passed."]);
    else fail(new BigBangError(`✗ ${message}`));
  }

  function run(runnable: Runnable): Promise<void> {
    const runner: Runner = {
      ...games,
      start: (...given) => recorder.playing(() => games.start(...given)),
      loadFile: spriteLoader(runnable.sprites),
    };
    lendDocument(runnable.modules.map(({ code }) => code).join("\n"));
    // A file that only shows values, as in the first lesson, needs no program.
    return runFile(
      runner,
      () => measured(loadAll(runnable)),
      () => undefined,
    );
  }

  async function loadAll({ modules, sprites }: Runnable): Promise<Exports> {
    loader = createLoader(
      { modules, sprites },
      checks.standIns,
      { print, loop: pulse.loop, stepper: stepper.hooksFor },
      recorder,
    );
    const exports = await loader.load(ENTRY);
    for (const { file } of modules) {
      if (file.endsWith(".test.ts")) await loader.load(file).catch(fail);
    }
    for (const { file, code } of modules) {
      if (!loader.hasLoaded(file) && hasChecks(code)) post({ kind: "unchecked", file });
    }
    return exports;
  }

  /** Reports coverage once the checks have run. After an error, some have not, so it would mislead. */
  async function measured(loading: Promise<Exports>): Promise<Exports> {
    const report = (): void => {
      if (loader !== undefined)
        post({ kind: "coverage", coverage: measure(recorder, loader.resolve) });
    };
    const timer = setTimeout(report, LONGEST_WAIT);
    const exports = await loading.finally(() => clearTimeout(timer));
    report();
    return exports;
  }

  /** The first play that has failed since then opens by itself. */
  function inTurn(task: () => Promise<void>): void {
    const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT));
    turn = Promise.race([turn, patience]).then(async () => {
      const before = checks.failedPlays.length;
      output.refill();
      await task().catch(fail);
      if (!isQuiet) debug(before);
      isQuiet = false;
      checks.tally();
      post({ kind: "ran" });
    });
  }

  /** As a line from the prompt does, it waits for the program's definitions. */
  function step(order: StepperOrder): void {
    const patience = new Promise((resolve) =>
      setTimeout(resolve, order.kind === "open" ? LONGEST_WAIT : 0),
    );
    void Promise.race([turn, patience]).then(() =>
      post({ kind: "stepper", answer: stepper.obey(order) }),
    );
  }

  function debug(failure: number): void {
    const play = checks.failedPlays[failure];
    if (play !== undefined) games.debug(play);
  }

  async function interact(module: Module): Promise<void> {
    [isAtPrompt, play] = [true, undefined];
    await loader?.interact(module).finally(() => (isAtPrompt = false));
  }

  return (order) => {
    pulse.rest();
    switch (order.kind) {
      case "run":
        ({ isQuiet, play } = order);
        inTurn(() => run(order));
        break;
      case "evaluate":
        inTurn(() => interact(order.module));
        break;
      case "exercises":
        isMuted = true;
        answerExercises(order, post).catch(fail);
        break;
      case "debug":
        debug(order.failure);
        break;
      case "command":
        recorder.playing(() => games.handle(order.game, order.command));
        break;
      case "finish":
        post({ kind: "finished", play: games.finish() });
        break;
      case "stepper":
        step(order.order);
        break;
      case "ping":
        post({ kind: "alive" });
        break;
    }
  };
}
