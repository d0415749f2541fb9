import { fileStem } from "../../browser/files.ts";
import { setupOf } from "../../browser/host.ts";
import { savedTextOf } from "../../world/scene.ts";
import { serializeTrace } from "../../world/serialize-trace.ts";
import type { Report } from "../protocol.ts";
import type { Timeline } from "./timeline.ts";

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
