// A thread that marks one submission after another. pool.ts starts one for each core.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { parentPort, workerData } from "node:worker_threads";
import type { Contents } from "../hand-ins/hand-in.ts";
import type { Assignment } from "./assignment.ts";
import { markWork } from "./judge.ts";
import { noMarks } from "./mark.ts";
import { loadRubric } from "./rubric.ts";
import { listProcess } from "./scratch.ts";

const rubric = await loadRubric(workerData as Assignment);

// Node tells of each process that this thread starts, a moment before it has an id.
subscribe("child_process", (message) => {
  queueMicrotask(() => listProcess((message as { process: ChildProcess }).process));
});

parentPort?.on("message", (contents: Contents) => {
  void markWork(contents, rubric).then((mark) => parentPort?.postMessage(mark));
});

// The first message says that the rubric is sound, and is the mark to give if this thread dies.
parentPort?.postMessage(noMarks(rubric.items, "The grader broke down on this submission."));
