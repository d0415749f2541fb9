import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import * as v from "valibot";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { PICTURE_FILE, SOUND_FILE } from "../modules/compile.ts";
import { gather, type SourceFiles } from "../modules/gather.ts";
import type { CompiledFile } from "../modules/evaluate.ts";
import { override } from "../modules/override.ts";
import { PROGRAM, type Work } from "../../project/zip.ts";
import { codeOf, type Code } from "../recipe/code.ts";
import { coverageOf } from "../recipe/coverage.ts";
import { definitionsIn } from "../recipe/definitions.ts";
import { Failure } from "../rubric/failure.ts";
import type { Submission } from "../rubric/item.ts";
import { codeReaders } from "../rubric/recipe-items.ts";
import { testRunners, type TestRunner } from "../rubric/test-items.ts";
import { submissionOn } from "../sandbox/frames.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { readAnswer, testResults, type GameRequest, type Request } from "../sandbox/protocol.ts";
import { openSandbox, type Sandbox } from "../sandbox/sandbox.ts";
import type { Note } from "./mark.ts";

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

const TEST_PACKAGES = ["vitest", "big-bang-ts/vitest"];

export function openSubmission(work: Work, replacements: SourceFiles): OpenSubmission {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "big-bang-")));
  const cwd = join(folder, work.home);
  const sources: SourceFiles = {
    files: work.files,
    identify: (name) => ({ name, url: pathToFileURL(join(folder, name)).href }),
  };
  const own = (name: string): string => posix.join(work.home, name);
  let sandbox: Sandbox | undefined;
  let loading: Promise<Sandbox> | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let generation = 0;
  let firstCrash: string | undefined;

  function unpack(): readonly CompiledFile[] {
    try {
      copyAssets(work, folder);
      return gather(sources, own(PROGRAM));
    } catch (thrown) {
      throw new Failure(showThrown(thrown)); // even a file that cannot be read is no fault of the rubric's
    }
  }

  async function startGame(): Promise<Sandbox> {
    const modules = unpack();
    sandbox = openSandbox(folder, cwd);
    readAnswer(v.object({}), await sandbox.ask({ kind: "load", modules }));
    return sandbox;
  }

  /** A game that hangs on one key may still earn the other items, so it gets a new process. */
  async function askNow(request: GameRequest): Promise<unknown> {
    const current = await (loading ??= startGame());
    try {
      return await current.ask(request);
    } catch (thrown) {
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
  const runTests: TestRunner = async ({ tests, replaces }, replacement) => {
    const ours = gatherReplacement(replacements, replacement);
    const modules = override(gather(sources, own(tests), TEST_PACKAGES), ours, replaces);
    const tester = openSandbox(folder, cwd);
    try {
      return readAnswer(testResults, await tester.ask({ kind: "test", modules }));
    } catch (thrown) {
      throw new Failure(`${tests} does not run: ${showThrown(thrown)}`);
    } finally {
      await tester.close();
    }
  };

  async function askNewProcess(request: Request): Promise<unknown> {
    const fresh = openSandbox(folder, cwd);
    return fresh.ask(request).finally(fresh.close);
  }

  const submission = submissionOn({ ask, generation: () => generation });
  testRunners.set(submission, runTests);
  const code = (): Code => codeOf(sources, own(PROGRAM));
  codeReaders.set(submission, {
    definitions: (rules) => definitionsIn(code(), rules),
    coverage: () => coverageOf(code(), TEST_PACKAGES, askNewProcess),
  });
  return {
    submission,
    load: () => (loading ??= startGame()),
    firstCrash: () => firstCrash,
    notes: () => work.guesses.map((text) => ({ text, needsLook: true })),
    withoutFolder: (message) =>
      message.replaceAll(pathToFileURL(folder).href, "").replaceAll(folder, ""),
    async close() {
      await sandbox?.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The process gets its code down a pipe, so pictures and sounds are all that it has to read. */
function copyAssets({ files, home }: Work, folder: string): void {
  mkdirSync(join(folder, home), { recursive: true });
  for (const [path, read] of files) {
    if (!PICTURE_FILE.test(path) && !SOUND_FILE.test(path)) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), read());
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
