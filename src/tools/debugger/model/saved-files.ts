import { isRight } from "fp-ts/lib/Either.js";
import { fileStem } from "../../../host/browser/files.ts";
import { setupOf } from "../../../host/host.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { parseTrace } from "../../../world/trace/parse-trace.ts";
import { savedTextOf } from "../../../world/scene.ts";
import { serializeTrace } from "../../../world/trace/serialize-trace.ts";
import type { Trace } from "../../../world/trace/trace.ts";
import type { Report } from "../protocol.ts";
import type { Timeline } from "./timeline.ts";

/** The trace in the text of a file. Throws, naming the file, if there is none. */
export function traceIn(name: string, text: string): Trace {
  const parsed = parseTrace(text);
  if (isRight(parsed)) return parsed.right;
  const reason = parsed.left.message.replace("parseTrace: ", "");
  throw new BigBangError(`${name} was not opened: ${reason}.`);
}

/** The whole play, whichever step is on show. */
export function traceFile(timeline: Timeline): Report {
  const name = `${stemOf(timeline)}.trace.json`;
  return { kind: "file", name, text: serializeTrace(timeline.trace()) };
}

/** What the program's own Save button writes at this step. */
export function worldFile(timeline: Timeline, step: number): Report {
  const text = savedTextOf(timeline.program, timeline.worldAt(Math.min(step, timeline.reached())));
  return {
    kind: "file",
    name: stemOf(timeline) + (/^\s*[{[]/.test(text) ? ".json" : ".txt"),
    text,
  };
}

function stemOf(timeline: Timeline): string {
  return timeline.reached() < 0 ? "world" : fileStem(setupOf(timeline.program).name);
}
