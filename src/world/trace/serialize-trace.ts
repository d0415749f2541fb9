import { expectTrace } from "./replay.ts";
import { storeWorld } from "./stored-world.ts";
import type { Trace } from "./trace.ts";

export const TRACE_FORMAT = "big-bang-trace";

/** Version 1 fixes the random generator and the checksum as well as the fields. */
export const TRACE_VERSION = 1;

/**
 * A trace as the text of a JSON file, with one event on each line.
 *
 * @example
 * ```ts
 * const file = serializeTrace({ seed: 7, events: [press("left"), ticks(3)] });
 * checkExpect(JSON.parse(file).format, "big-bang-trace");
 * ```
 */
export function serializeTrace(trace: Trace): string {
  expectTrace("serializeTrace", trace);
  const { seed, from, events, checksums } = trace;
  const fields = [
    `"format": "${TRACE_FORMAT}"`,
    `"version": ${TRACE_VERSION}`,
    `"seed": ${seed}`,
    ...(from === undefined ? [] : [`"from": ${JSON.stringify(storeWorld(from))}`]),
    `"events": ${lines(events)}`,
    ...(checksums === undefined ? [] : [`"checksums": ${lines(checksums)}`]),
  ];
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}

function lines(items: readonly unknown[]): string {
  return `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(",")}\n  ]`;
}
