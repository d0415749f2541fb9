import { expectTrace } from "./replay.ts";
import { storeWorld } from "./stored-world.ts";
import type { AnyTrace, TraceNotes } from "./trace.ts";

export const TRACE_FORMAT = "big-bang-trace";

/**
 * Version 1 fixes the random generator and the checksum as well as the fields. Version 2 adds the
 * events that name a player, and is written only for a play that has one.
 */
export const TRACE_VERSIONS: readonly unknown[] = [1, 2];

/**
 * A trace as the text of a JSON file, with one event on each line.
 *
 * @example
 * ```ts
 * const file = serializeTrace({ seed: 7, events: [press("left"), ticks(3)] });
 * checkExpect(JSON.parse(file).format, "big-bang-trace");
 * ```
 */
export function serializeTrace(trace: AnyTrace): string {
  expectTrace("serializeTrace", trace);
  return traceText(trace, {});
}

/** The text of a trace's file, with notes that a reader is free to ignore. */
export function traceText(trace: AnyTrace, notes: TraceNotes): string {
  return playText(trace, notes, trace.from === undefined ? undefined : storeWorld(trace.from));
}

/** The same, given the starting world as data. A live game has none, and so bundles no `storeWorld`. */
export function playText(trace: AnyTrace, { name, step }: TraceNotes, from?: unknown): string {
  const { seed, events, checksums } = trace;
  const fields = [
    `"format": "${TRACE_FORMAT}"`,
    `"version": ${events.some((event) => "player" in event) ? 2 : 1}`,
    ...Object.entries({ name, step, seed, from })
      .filter(([, value]) => value !== undefined)
      .map(([field, value]) => `"${field}": ${JSON.stringify(value)}`),
    `"events": ${lines(events)}`,
    ...(checksums === undefined ? [] : [`"checksums": ${lines(checksums)}`]),
  ];
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}

function lines(items: readonly unknown[]): string {
  return `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(",")}\n  ]`;
}
