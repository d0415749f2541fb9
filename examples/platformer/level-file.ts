// A level as a file. A file comes from outside, so it may be anything: reading one gives an Either.

import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as v from "valibot";
import { BOUNDS, MOST, PLATFORM_HEIGHT, WIDTH, type Level } from "./level.ts";

const FORMAT = "big-bang-level";
const VERSION = 1;

/** About four times the length of the fullest level that can be saved. */
export const MOST_CHARACTERS = 100_000;

// Each schema's message finishes the sentence "… should be".
const X = between(BOUNDS.left, BOUNDS.right);
const Y = between(BOUNDS.top, BOUNDS.bottom);
const POSN = v.object({ x: X, y: Y }, "an x and a y");
const GOAL = v.object({ x: X, y: Y, moves: v.boolean("true or false") }, "a goal");
const PLATFORM = v.pipe(
  v.object(
    {
      left: between(0, WIDTH - PLATFORM_HEIGHT),
      top: between(BOUNDS.top, BOUNDS.bottom - PLATFORM_HEIGHT),
      width: between(PLATFORM_HEIGHT, WIDTH),
    },
    "a platform",
  ),
  v.forward(
    v.check(({ left, width }) => left + width <= WIDTH, `small enough to end by x = ${WIDTH}`),
    ["width"],
  ),
);
const LEVEL = v.object({
  start: POSN,
  platforms: listOf(PLATFORM, MOST.platforms),
  goals: listOf(GOAL, MOST.goals),
  enemies: listOf(POSN, MOST.enemies),
});

// These are checked first, since another version may have another shape.
const HAS_FORMAT = v.looseObject({ format: v.literal(FORMAT) });
const HAS_VERSION = v.looseObject({ version: v.literal(VERSION, String(VERSION)) });

/** Writes a level as the text of a file. */
export function writeLevel(level: Level): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...level }, null, 2)}\n`;
}

/** Reads the text of a file: a Right with its level, or a Left that says what is wrong. */
export function readLevel(text: string): E.Either<string, Level> {
  return pipe(
    readJson(text),
    E.filterOrElse(
      (json) => v.is(HAS_FORMAT, json),
      () => `it is not a level: format should be "${FORMAT}"`,
    ),
    E.flatMap((json) => conform(HAS_VERSION, json)),
    E.flatMap((json) => conform(LEVEL, json)),
  );
}

/** Reads JSON. Each browser words its own complaint differently, so a world must not hold that. */
function readJson(text: string): E.Either<string, unknown> {
  if (text.length > MOST_CHARACTERS) {
    return E.left(
      `it is too large: ${text.length} characters, and the limit is ${MOST_CHARACTERS}`,
    );
  }
  const trimmed = text.trim(); // which also drops a byte-order mark
  return E.tryCatch(
    (): unknown => JSON.parse(trimmed),
    () => whyNotJson(trimmed),
  );
}

/** Gives the likeliest reason why a text is not JSON. */
function whyNotJson(text: string): string {
  if (text === "") return "it is empty";
  if (!text.startsWith("{")) return "it is not JSON: a level starts with {";
  return text.split("{").length > text.split("}").length
    ? "it is cut short: a { is never closed"
    : "it is not JSON: look for a comment, or a missing or extra comma, quote or bracket";
}

/** Checks data against a schema. A Left names the first field that does not fit. */
function conform<T>(schema: v.GenericSchema<unknown, T>, json: unknown): E.Either<string, T> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return E.right(result.output);
  const [issue] = result.issues;
  const field = (v.getDotPath(issue) ?? "").replaceAll(/\.(\d+)/g, "[$1]");
  const found = issue.path?.at(-1)?.value;
  if (found === undefined) return E.left(`${field} is missing`);
  return E.left(`${field} should be ${issue.message}, but is ${sketch(found)}`);
}

/** Describes a piece of JSON in a few words, however large it is. */
function sketch(json: unknown): string {
  if (Array.isArray(json)) return `a list of ${json.length}`;
  if (typeof json === "string") return json.length > 20 ? "a long text" : JSON.stringify(json);
  return typeof json === "object" && json !== null ? "a record" : String(json);
}

/** Makes the schema of a number from `low` to `high`. */
function between(low: number, high: number): v.GenericSchema<number> {
  const wanted = `a number from ${low} to ${high}`;
  return v.pipe(v.number(wanted), v.minValue(low, wanted), v.maxValue(high, wanted));
}

/** Makes the schema of a list of up to `most` items. */
function listOf<T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(item, "a list"), v.maxLength(most, `a list of at most ${most}`));
}
