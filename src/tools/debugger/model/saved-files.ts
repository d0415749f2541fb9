import { isLeft } from "fp-ts/lib/Either.js";
import { fileStem } from "../../../host/browser/files.ts";
import { setupOf } from "../../../host/host.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown, showValue } from "../../../messages/show-value.ts";
import { seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { readTraceFile } from "../../../world/trace/parse-trace.ts";
import { replay } from "../../../world/trace/replay.ts";
import { savedTextOf } from "../../../world/scene.ts";
import { traceText } from "../../../world/trace/serialize-trace.ts";
import type { AnyTrace, TraceFile } from "../../../world/trace/trace.ts";
import type { Report } from "../protocol.ts";
import type { Timeline } from "./timeline.ts";

/** What the text of a trace file holds. Throws, naming the file, if it is not one. */
export function traceFileIn(name: string, text: string): TraceFile {
  try {
    return readTraceFile(text);
  } catch (cause) {
    throw new BigBangError(`${name} was not opened: ${showThrown(cause)}.`, { cause });
  }
}

/** `traceFileIn`, for the trace alone. */
export function traceIn(name: string, text: string): AnyTrace {
  return traceFileIn(name, text).trace;
}

/** Why a file seems to hold another game's trace, if it does. */
export function doubtAbout(
  { trace, name }: TraceFile,
  fileName: string,
  program: AnyProgram<unknown>,
): string | undefined {
  const own = setupOf(seenBy(program)).name;
  if (name !== undefined) {
    const here =
      program.name === undefined ? "this program has no name" : `this is ${showValue(own)}`;
    return name === program.name ? undefined : `it is a trace of ${showValue(name)}, and ${here}`;
  }
  // With no name in the file, the clues are what the file is called and the world that it starts from.
  const stem = /^(.+)\.trace\b/.exec(fileName)?.[1];
  if (stem === undefined || stem === fileStem(own) || !startsElsewhere(program, trace))
    return undefined;
  return `it starts from another world, so it seems to be a trace of ${showValue(stem)}`;
}

function startsElsewhere(program: AnyProgram<unknown>, trace: AnyTrace): boolean {
  const first = trace.checksums?.filter(({ step }) => step === 0) ?? [];
  return isLeft(replay(seenBy(program), { ...trace, events: [], checksums: first }));
}

/** The whole play, with the step on show if that is in the past. */
export function traceFile(timeline: Timeline, step: number): Report {
  const text = traceText(timeline.trace(), {
    name: timeline.reached() < 0 ? undefined : timeline.program.name,
    step: step < timeline.lastStep() ? step : undefined,
  });
  return { kind: "file", name: `${stemOf(timeline)}.trace.json`, text };
}

/** What the program's own Save button writes at this step. */
export function worldFile(timeline: Timeline, step: number): Report {
  const world = timeline.worldAt(Math.min(step, timeline.reached()));
  const text = savedTextOf(timeline.common, world);
  timeline.saved.add(world);
  return {
    kind: "file",
    name: stemOf(timeline) + (/^\s*[{[]/.test(text) ? ".json" : ".txt"),
    text,
  };
}

function stemOf(timeline: Timeline): string {
  return timeline.reached() < 0 ? "world" : fileStem(setupOf(timeline.common).name);
}
