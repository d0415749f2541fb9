// `frame.reach`. The goal is asked here, beside the rubric, so a submission is sent only events.
import { on } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import {
  expectFunction,
  expectList,
  expectOptions,
  expectWhole,
  wrongArgument,
} from "../../../messages/arguments.ts";
import { showCount } from "../../../messages/counts.ts";
import { expectKey } from "../../../world/keys.ts";
import { checkedProgress, truthOf } from "../../testing/answers.ts";
import { Failure } from "../rubric/failure.ts";
import type { Frame, ReachOptions } from "../rubric/frame.ts";
import type { PlayedFrame } from "../sandbox/played-frame.ts";
import type { Move, Task, View } from "./messages.ts";

const USUAL_EVENTS = 30_000;
/** Every frame is kept while a search lasts, and a submission's processor time is limited. */
const MOST_EVENTS = 300_000;

/** Searches share one thread, and take turns in it. */
let searcher: { readonly thread: Worker; readonly broken: AbortSignal } | undefined;

export async function reach(
  this: PlayedFrame,
  goal: (frame: Frame) => boolean,
  options: ReachOptions = {},
): Promise<Frame | undefined> {
  expectArguments(goal, options);
  const isGoal = lenient((frame) => truthOf("reach", "the goal", goal(frame)), false);
  const progress = lenient(checkedProgress("reach", options.progress) ?? (() => NaN), NaN);
  const frames = [this];
  let [found, crash] = [frames.find(isGoal.of), undefined as Failure | undefined];

  async function answer({ from, events }: Move): Promise<readonly View[] | undefined> {
    const start = frames[from] as PlayedFrame;
    const generation = start.connection.generation();
    const played = await start.play(events).catch((thrown: unknown) => {
      // A crash may lie off the way to the goal. One that ends the process is too dear to risk again.
      if (!(thrown instanceof Failure) || start.connection.generation() > generation) throw thrown;
      crash ??= thrown;
      return framesBetween(start, thrown.frame);
    });
    frames.push(...(played as readonly PlayedFrame[]));
    found = played.find(isGoal.of) as PlayedFrame | undefined;
    if (found !== undefined) return undefined;
    return (played as readonly PlayedFrame[]).map((at) => viewOf(at, at.previous, progress.of));
  }

  if (found === undefined && !this.isStopped) {
    const { width, height, input } = this;
    const { keys, maxEvents = USUAL_EVENTS } = options;
    const task = {
      ...{ width, height, maxEvents, keys: keys ?? [], keyRepeat: input.keyRepeat },
      handlers: input.handlers.filter((name) => handlersFor(keys).includes(name)),
      first: viewOf(this, undefined, progress.of),
      hasProgress: options.progress !== undefined,
    };
    await search(task, answer);
  }
  const cause = found === undefined ? (crash ?? isGoal.constantFailure()) : undefined;
  if (cause !== undefined) throw cause;
  return found;
}

function handlersFor(keys: ReachOptions["keys"]): readonly string[] {
  if (keys === undefined) return ["onTick", "onKey", "onRelease", "onMouse"];
  return keys.length === 0 ? ["onTick"] : ["onTick", "onKey", "onRelease"];
}

function expectArguments(goal: unknown, options: ReachOptions): void {
  expectFunction("reach", "the goal", goal);
  expectOptions("reach", options, ["keys", "progress", "maxEvents"]);
  const { keys = [], progress, maxEvents = 0 } = options;
  expectList("reach", "keys", keys);
  for (const key of keys) expectKey("reach", "each of the keys", key);
  if (progress !== undefined) expectFunction("reach", "progress", progress);
  expectWhole("reach", "maxEvents", maxEvents, 0);
  if (maxEvents > MOST_EVENTS) {
    throw wrongArgument("reach", `at most ${showCount(MOST_EVENTS)}`, "maxEvents", maxEvents);
  }
}

/** A last scene need not have the labels that `find` asks for. Only one that no frame has is a fault. */
function lenient<T>(
  question: (frame: Frame) => T,
  otherwise: T,
): { readonly of: (frame: Frame) => T; readonly constantFailure: () => Failure | undefined } {
  let [failure, hasAnswered] = [undefined as Failure | undefined, false];
  return {
    of(frame) {
      try {
        const answer = question(frame);
        hasAnswered = true;
        return answer;
      } catch (thrown) {
        if (!(thrown instanceof Failure)) throw thrown;
        failure ??= thrown;
        return otherwise;
      }
    },
    constantFailure: () => (hasAnswered ? undefined : failure),
  };
}

function framesBetween(start: Frame, last: Frame | undefined): readonly Frame[] {
  const frames: Frame[] = [];
  for (let at = last; at !== undefined && at !== start; at = at.previous) frames.push(at);
  return frames.reverse();
}

function viewOf(
  frame: PlayedFrame,
  before: PlayedFrame | undefined,
  progress: (frame: Frame) => number,
): View {
  return {
    labels: [...frame.labels].filter(([name, boxes]) => boxes !== before?.labels.get(name)),
    texts: frame.texts === before?.texts ? undefined : frame.texts,
    isStopped: frame.isStopped,
    progress: frame.isStopped ? NaN : progress(frame),
  };
}

/** Has the thread search, until its budget is spent or a move has no answer. */
async function search(
  task: Omit<Task, "port" | "isAnswered">,
  answer: (move: Move) => Promise<readonly View[] | undefined>,
): Promise<void> {
  const { thread, broken } = (searcher ??= startSearcher());
  const { port1: ours, port2: port } = new MessageChannel();
  const isAnswered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  function reply(views: readonly View[] | undefined): void {
    ours.postMessage(views);
    Atomics.store(isAnswered, 0, 1);
    Atomics.notify(isAnswered, 0);
  }
  thread.postMessage({ ...task, port, isAnswered } satisfies Task, [port]);
  try {
    for await (const [move] of on(ours, "message", { signal: broken })) {
      const views = move === undefined ? undefined : await answer(move as Move);
      if (views === undefined) break;
      reply(views);
    }
  } catch (thrown) {
    throw broken.aborted ? broken.reason : thrown;
  } finally {
    reply(undefined);
    ours.close();
  }
}

function startSearcher(): NonNullable<typeof searcher> {
  const thread = new Worker(new URL("thread.js", import.meta.url));
  const controller = new AbortController();
  thread.on("error", (error) => {
    searcher = undefined;
    controller.abort(error);
  });
  thread.unref(); // while a search lasts, its port keeps the grader running
  return { thread, broken: controller.signal };
}
