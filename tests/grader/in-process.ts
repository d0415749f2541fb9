import { vi } from "vitest";
import { Failure } from "../../src/tools/grader/index.ts";
import { submissionOn } from "../../src/tools/grader/sandbox/frames.ts";
import { serveGame } from "../../src/tools/grader/sandbox/inside/game.ts";

// The search's thread names its built file, so here it is started from its source.
vi.mock("node:worker_threads", async (original) => {
  const threads = await original();
  function Worker(url) {
    const source = JSON.stringify(url.href.replace(/\.js$/, ".ts"));
    const code = `import("tsx/esm/api").then((tsx) => tsx.tsImport(${source}, ${source}))`;
    return new threads.Worker(code, { eval: true });
  }
  return { ...threads, Worker };
});

/** A submission with these exports, served with no process of its own, which is much quicker. */
export function submissionOf(exports) {
  const serve = serveGame({ started: { program: exports.default, by: "export" }, exports });
  async function ask(request) {
    try {
      return serve(request);
    } catch (thrown) {
      return { refusal: thrown.message };
    }
  }
  return submissionOn({ ask, generation: () => 0 });
}

/** The failure of each item that is lost, and the note of each that has one, by the item's name. */
export async function judge(items, exports) {
  const submission = submissionOf(exports);
  const [lost, notes] = [{}, {}];
  for (const item of items) {
    try {
      const note = await item.judge(submission);
      if (note !== undefined) notes[item.name] = note;
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      lost[item.name] = thrown;
    }
  }
  return { lost, notes };
}
