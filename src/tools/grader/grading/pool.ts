import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import type { Assignment } from "./assignment.ts";
import type { StudentMark } from "./mark.ts";
import type { Student } from "./roster.ts";

interface MarkingThread {
  readonly thread: Worker;
  readonly fallback: StudentMark;
}

/** Marks these students on every core, and hands over each mark as it is ready. */
export async function markAll(
  assignment: Assignment,
  students: readonly Student[],
  receive: (student: Student, mark: StudentMark) => void,
): Promise<void> {
  const waiting = [...students].reverse();

  async function work(): Promise<void> {
    let current: MarkingThread | undefined;
    try {
      for (let student = waiting.pop(); student !== undefined; student = waiting.pop()) {
        const { thread, fallback }: MarkingThread = (current ??= await startThread(assignment));
        thread.postMessage(student.path);
        const mark = await nextMark(thread).catch(() => undefined);
        if (mark === undefined) current = undefined;
        receive(student, mark ?? fallback);
      }
    } catch (thrown) {
      waiting.length = 0;
      throw thrown;
    } finally {
      await current?.thread.terminate();
    }
  }

  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

/** Rejects unless the rubric loads. */
export async function checkRubric(assignment: Assignment): Promise<void> {
  await (await startThread(assignment)).thread.terminate();
}

async function startThread(assignment: Assignment): Promise<MarkingThread> {
  const thread = new Worker(new URL("thread.js", import.meta.url), {
    workerData: assignment,
    execArgv: ["--experimental-vm-modules", "--no-warnings"],
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  try {
    return { thread, fallback: await nextMark(thread) };
  } catch (thrown) {
    throw new BigBangError(showThrown(thrown));
  }
}

/** Rejects if the thread dies first. */
async function nextMark(thread: Worker): Promise<StudentMark> {
  const [mark] = (await once(thread, "message")) as [StudentMark];
  return mark;
}
