// A thread that marks one submission after another. pool.ts starts one for each core.
import { parentPort, workerData } from "node:worker_threads";
import type { Assignment } from "./assignment.ts";
import { markWork, noMarks } from "./judge.ts";
import { loadRubric } from "./rubric.ts";

const rubric = await loadRubric(workerData as Assignment);

parentPort?.on("message", (path: string) => {
  void markWork(path, rubric).then((mark) => parentPort?.postMessage(mark));
});

// The first message says that the rubric is sound, and is the mark to give if this thread dies.
parentPort?.postMessage(noMarks(rubric.items, "The grader broke down on this submission."));
