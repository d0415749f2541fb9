import { left, right, type Either } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import { BigBangError } from "../../messages/errors.ts";
import { showThrown, showValue } from "../../messages/show-value.ts";
import { EVENT_KINDS, type Field } from "../event-kinds.ts";
import { countSteps } from "../event.ts";
import { PLAYER_KINDS, type SharedEvent } from "../players/event.ts";
import { fieldAccessor } from "../../values/parts.ts";
import { TRACE_FORMAT, TRACE_VERSIONS } from "./serialize-trace.ts";
import { restoreWorld } from "./stored-world.ts";
import type { AnyTrace, Trace, TraceFile } from "./trace.ts";

/** About three hours of play in which the mouse never rests. */
export const MOST_TRACE_CHARACTERS = 50_000_000;

/** About 100 hours at 28 ticks a second. */
const MOST_TRACE_STEPS = 10_000_000;

/**
 * Reads the text of a trace file. It never throws: `Left` says what is wrong with the file.
 *
 * @example
 * ```ts
 * const trace = { seed: 7, events: [press("left"), ticks(3)] };
 * checkExpect(parseTrace(serializeTrace(trace)), { _tag: "Right", right: trace });
 * checkExpect(parseTrace("hello")._tag, "Left");
 * ```
 */
export function parseTrace(text: string): Either<BigBangError, Trace> {
  try {
    return right(readTraceFile(text).trace as Trace);
  } catch (cause) {
    return left(new BigBangError(`parseTrace: ${showThrown(cause)}`, { cause }));
  }
}

/** The trace in a file's text, and its notes. Throws if there is no trace, but drops a bad note. */
export function readTraceFile(text: string): TraceFile {
  const json = readHeader(readJson(text));
  const { name, step, version } = json as Record<string, unknown>;
  return {
    trace: readTrace(json, version === 1 ? EVENT_KINDS : { ...EVENT_KINDS, ...PLAYER_KINDS }),
    name: typeof name === "string" ? name : undefined,
    step: EVENT_KINDS.tick.fields.count.test(step) ? (step as number) : undefined,
  };
}

function readJson(text: unknown): unknown {
  if (typeof text !== "string") refuse(`expects the text of a file, given ${showValue(text)}`);
  if (text.length > MOST_TRACE_CHARACTERS) {
    refuse(
      `the file is too large: ${text.length} characters; the limit is ${MOST_TRACE_CHARACTERS}`,
    );
  }
  const trimmed = text.trim(); // which also drops a byte-order mark
  if (trimmed === "") refuse("the file is empty");
  if (trimmed.slice(0, 8).includes("\0")) refuse("the file is not UTF-8 text; save it as UTF-8");
  try {
    return JSON.parse(trimmed);
  } catch (thrown) {
    return refuse(
      `the file is not JSON, or is cut short (${showThrown(thrown).replace(/\s+/g, " ")})`,
    );
  }
}

/** Checks the format and version before the rest, whose shape another version may have changed. */
function readHeader(json: unknown): unknown {
  const { format, version } = (json ?? {}) as Record<string, unknown>;
  if (format !== TRACE_FORMAT) {
    refuse(`this is not a trace: its format is ${showValue(format)}, not "${TRACE_FORMAT}"`);
  }
  if (!TRACE_VERSIONS.includes(version)) {
    refuse(
      `the trace has version ${showValue(version)}, and this big-bang-ts reads versions ${TRACE_VERSIONS.join(" and ")}`,
    );
  }
  return json;
}

/** The kinds of event that a version of the file may hold. */
type Kinds = Readonly<Record<string, { readonly fields: Readonly<Record<string, Field>> }>>;

function readTrace(json: unknown, kinds: Kinds): AnyTrace {
  const result = v.safeParse(traceSchema(kinds), json, { abortEarly: true });
  if (!result.success) {
    const [{ path = [], input, message }] = result.issues;
    const field = path
      .map(({ key }) => fieldAccessor(String(key)))
      .join("")
      .slice(1);
    if (input === undefined) refuse(`${field} is missing`);
    refuse(`${field} should be ${message}, but is ${showValue(input)}`);
  }
  const { from, ...trace } = result.output;
  const steps = countSteps(trace.events);
  if (steps > MOST_TRACE_STEPS) {
    refuse(`the trace is too long: ${steps} steps; the limit is ${MOST_TRACE_STEPS}`);
  }
  try {
    return from === undefined ? trace : { ...trace, from: restoreWorld(from) };
  } catch (thrown) {
    return refuse(`from, the starting world, is damaged (${showThrown(thrown)})`);
  }
}

/** Built on demand, so that a game which reads no trace does not carry it. */
function traceSchema(kinds: Kinds): v.GenericSchema<unknown, AnyTrace> {
  const number = v.custom<number>(Number.isFinite, "a number");
  const { test, words } = EVENT_KINDS.tick.fields.count;
  const step = v.custom<number>(test, words);
  const checksum = v.object({ step, hash: v.string("a string") }, "a step and a hash");
  return v.object({
    seed: number,
    events: v.array(eventSchema(kinds), "a list"),
    from: v.optional(v.unknown()),
    checksums: v.optional(v.array(checksum, "a list")),
  });
}

function eventSchema(table: Kinds): v.GenericSchema<unknown, SharedEvent> {
  const options = Object.entries(table).map(([kind, { fields }]) => {
    const entries = Object.entries<Field>(fields).map(
      ([name, { test, words }]) => [name, v.custom(test, words)] as const,
    );
    return v.object({ kind: v.literal(kind), ...Object.fromEntries(entries) });
  });
  const kinds = Object.keys(table);
  const words = `a known kind of event (${kinds.slice(0, -1).join(", ")} or ${String(kinds.at(-1))})`;
  return v.variant("kind", options, words) as v.GenericSchema as v.GenericSchema<
    unknown,
    SharedEvent
  >;
}

function refuse(problem: string): never {
  throw new BigBangError(problem);
}
