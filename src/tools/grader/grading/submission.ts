import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { workLender } from "../exercises/work.ts";
import { hasChecks } from "../modules/checks.ts";
import { PICTURE_FILE, SOUND_FILE } from "../modules/compile.ts";
import { gather, type SourceFiles } from "../modules/gather.ts";
import type { CompiledFile } from "../modules/evaluate.ts";
import { override } from "../modules/override.ts";
import { PROGRAM, type Work } from "../../project/zip.ts";
import { codeOf, type Code } from "../recipe/code.ts";
import { coverageOf } from "../recipe/coverage.ts";
import { definitionsIn } from "../recipe/definitions.ts";
import { workLenders } from "../rubric/exercise-items.ts";
import { Failure } from "../rubric/failure.ts";
import type { Submission } from "../rubric/item.ts";
import { codeReaders } from "../recipe/code-reader.ts";
import { testRunners, type TestRunner } from "../rubric/test-items.ts";
import { createCalls } from "../sandbox/calls.ts";
import { submissionOn } from "../sandbox/frames.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { loaded, readAnswer, testRun, UNSUPPORTED } from "../sandbox/protocol.ts";
import type { CheckResult, GameRequest, Request, TestRun } from "../sandbox/protocol.ts";
import { openSandbox, type Sandbox } from "../sandbox/sandbox.ts";
import type { Note } from "./mark.ts";
import { gatherTests, resultsOf, TEST_PACKAGES } from "./student-tests.ts";

/** One student's work while it is being marked. */
export interface OpenSubmission {
  readonly submission: Submission;
  /** Loads program.ts, and rejects with a `Failure` if it cannot be. */
  readonly load: () => Promise<unknown>;
  /** What first brought the game's process down in play, if anything has. */
  readonly firstCrash: () => string | undefined;
  /** What has been noticed about the work so far. */
  readonly notes: () => readonly Note[];
  /** Takes out of a message the temporary folder, whose name differs from run to run. */
  readonly withoutFolder: (message: string) => string;
  readonly close: () => Promise<void>;
}

const MOST_CHECKS_NOTED = 10;

export function openSubmission(work: Work, replacements: SourceFiles): OpenSubmission {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "big-bang-")));
  const cwd = join(folder, work.home);
  const program = posix.join(work.home, PROGRAM);
  const notes = new Map<string, Note>();
  const note = ({ text, needsLook }: Note): void => void notes.set(text, { text, needsLook });
  const sources: SourceFiles = {
    files: work.files,
    identify: (name) => ({ name, url: pathToFileURL(join(folder, name)).href }),
    onGuess: note,
  };
  const assets = { folder, paths: [...work.files.keys()].filter(isAsset) };
  const calls = createCalls();
  let sandbox: Sandbox | undefined;
  let loading: Promise<Sandbox> | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let generation = 0;
  let skipsChecks = false;
  let firstCrash: string | undefined;

  function unpack(): readonly CompiledFile[] {
    try {
      copyAssets(work, folder);
      return gather(sources, program);
    } catch (thrown) {
      throw new Failure(showThrown(thrown)); // even a file that cannot be read is no fault of the rubric's
    }
  }

  /** A check that brings the process down, as a long search may on a slow machine, must not cost the game. */
  async function startGame(): Promise<Sandbox> {
    const modules = unpack();
    const request = { kind: "load", modules, assets } as const;
    sandbox = openSandbox(folder, cwd);
    const answer = await sandbox.ask({ ...request, skipsChecks }).catch(async (thrown: unknown) => {
      if (skipsChecks || !modules.some(hasChecks)) throw thrown;
      await sandbox?.close();
      sandbox = openSandbox(folder, cwd);
      const second = await sandbox.ask({ ...request, skipsChecks: true });
      skipsChecks = true;
      note({
        text: `It is marked without its checks. With them: ${showThrown(thrown)}`,
        needsLook: false,
      });
      return second;
    });
    const report = readAnswer(loaded, answer);
    [...report.notes, ...notesOn(report.failedChecks)].forEach(note);
    return sandbox;
  }

  /** A game that hangs on one key may still earn the other items, so it gets a new process. */
  async function askNow(request: GameRequest): Promise<unknown> {
    const packed = calls.packed(request);
    const current = await (loading ??= startGame());
    try {
      return await calls.exchange(current.ask, packed);
    } catch (thrown) {
      await current.close();
      firstCrash ??= showThrown(thrown);
      if (generation < LIMITS.restarts) [generation, loading] = [generation + 1, undefined];
      throw thrown;
    }
  }

  function ask(request: GameRequest): Promise<unknown> {
    const asked = (): Promise<unknown> => askNow(request);
    return (queue = queue.then(asked, asked));
  }

  /** Each run has a new process, or a test could count the runs and fail on all but the first. */
  const runTests: TestRunner = async (plan, replacement) => {
    const ours = gatherReplacement(replacements, replacement);
    const modules = override(gatherTests(sources, work.home, plan), ours, plan.replaces);
    let run: TestRun;
    try {
      run = readAnswer(testRun, await askNewProcess({ kind: "test", modules }));
    } catch (thrown) {
      const text = `${plan.tests} does not run: ${showThrown(thrown)}`;
      if (text.includes(UNSUPPORTED)) note({ text, needsLook: true });
      throw new Failure(text);
    }
    return resultsOf(run, plan, note);
  };

  function newProcess(): Sandbox {
    const fresh = openSandbox(folder, cwd);
    return { ...fresh, ask: (request) => fresh.ask({ ...request, assets }) };
  }

  async function askNewProcess(request: Request): Promise<unknown> {
    const fresh = newProcess();
    return fresh.ask(request).finally(fresh.close);
  }

  const submission = submissionOn({ ask, generation: () => generation });
  testRunners.set(submission, runTests);
  const code = (): Code => codeOf(sources, program);
  workLenders.set(submission, workLender(code, TEST_PACKAGES, newProcess));
  codeReaders.set(submission, {
    definitions: (rules) => definitionsIn(code(), rules),
    coverage: () => coverageOf(code(), TEST_PACKAGES, askNewProcess),
  });
  const withoutFolder = (message: string): string =>
    message
      .replaceAll(pathToFileURL(folder).href, "")
      .replaceAll(folder + sep, sep)
      .replaceAll(folder, "the submission");
  work.guesses.forEach(note);
  return {
    submission,
    load: () => (loading ??= startGame()),
    firstCrash: () => firstCrash,
    notes: () => [...notes.values()].map((it) => ({ ...it, text: withoutFolder(it.text) })),
    withoutFolder,
    async close() {
      await sandbox?.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function notesOn(failedChecks: readonly CheckResult[]): readonly Note[] {
  const texts = failedChecks.slice(0, MOST_CHECKS_NOTED).map(({ file, line, error = "" }) => {
    return `${file === "" ? "A" : `${file}, line ${line}: a`} check fails. ${error}`;
  });
  const more = failedChecks.length - MOST_CHECKS_NOTED;
  if (more > 0) texts.push(`Checks fail on ${more} more ${more === 1 ? "line" : "lines"}.`);
  return texts.map((text) => ({ text, needsLook: false }));
}

function isAsset(path: string): boolean {
  return PICTURE_FILE.test(path) || SOUND_FILE.test(path);
}

/** The process gets its code down a pipe, so pictures and sounds are all that it has to read. */
function copyAssets({ files, home }: Work, folder: string): void {
  mkdirSync(join(folder, home), { recursive: true });
  for (const [path, read] of files) {
    if (!isAsset(path)) continue;
    try {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), read());
    } catch {
      // This system may refuse its name. That matters only if it is loaded, and the error comes then.
    }
  }
}

/** A fault that does not compile would count as caught, so it is the instructor's error. */
function gatherReplacement(sources: SourceFiles, path: string): readonly CompiledFile[] {
  try {
    return gather(sources, path);
  } catch (thrown) {
    throw new BigBangError(showThrown(thrown));
  }
}
