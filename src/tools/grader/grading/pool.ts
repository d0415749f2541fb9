import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import type { HandIn } from "../hand-ins/hand-in.ts";
import type { Assignment } from "./assignment.ts";
import { noMarks, type StudentMark } from "./mark.ts";

export interface Run {
  readonly assignment: Assignment;
  /** For each thread. */
  readonly env?: NodeJS.ProcessEnv;
  readonly signal?: AbortSignal;
}

interface MarkingThread {
  readonly thread: Worker;
  readonly fallback: StudentMark;
}

/** Marks these hand-ins on every core, and hands over each mark as it is ready. No thread is left. */
export async function markAll(
  run: Run,
  handIns: readonly HandIn[],
  receive: (handIn: HandIn, index: number, mark: StudentMark) => void,
): Promise<void> {
  const waiting = [...handIns.entries()].reverse();
  const failures: unknown[] = [];

  async function work(): Promise<void> {
    let current: MarkingThread | undefined;
    try {
      for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
        const [index, handIn] = next;
        const marker: MarkingThread = (current ??= await startThread(run));
        const mark = await markOn(marker, handIn, run.signal).catch(() => undefined);
        run.signal?.throwIfAborted();
        if (mark === undefined) current = undefined;
        receive(handIn, index, mark ?? marker.fallback);
      }
    } catch (thrown) {
      waiting.length = 0;
      failures.push(thrown);
    } finally {
      await current?.thread.terminate();
    }
  }

  await Promise.all(Array.from({ length: availableParallelism() }, work));
  run.signal?.throwIfAborted();
  if (failures.length > 0) throw failures[0];
}

/** Rejects unless the rubric loads. */
export async function checkRubric(assignment: Assignment): Promise<void> {
  await (await startThread({ assignment })).thread.terminate();
}

async function startThread({ assignment, env, signal }: Run): Promise<MarkingThread> {
  const thread = new Worker(new URL("thread.js", import.meta.url), {
    workerData: assignment,
    env,
    execArgv: ["--experimental-vm-modules", "--no-warnings"],
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  try {
    return { thread, fallback: await nextMark(thread, signal) };
  } catch (thrown) {
    await thread.terminate();
    throw new BigBangError(showThrown(thrown));
  }
}

async function markOn(
  { thread, fallback }: MarkingThread,
  handIn: HandIn,
  signal: AbortSignal | undefined,
): Promise<StudentMark> {
  let read: ReturnType<HandIn["read"]>;
  try {
    read = handIn.read();
  } catch (thrown) {
    return noMarks(fallback.items, showThrown(thrown));
  }
  thread.postMessage(read.contents);
  const mark = await nextMark(thread, signal);
  const guesses = read.guesses.map((text) => ({ text, needsLook: true }));
  return { ...mark, notes: [...guesses, ...(mark.notes ?? [])] };
}

/** Rejects if the thread dies first, or the run is stopped. */
async function nextMark(thread: Worker, signal: AbortSignal | undefined): Promise<StudentMark> {
  const [mark] = (await once(thread, "message", { signal })) as [StudentMark];
  return mark;
}
