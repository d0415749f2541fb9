import { decode } from "@jridgewell/sourcemap-codec";
import type { Module } from "../language/protocol.ts";
import type { Place } from "../work/project.ts";

/** Every module that has run in this thread, by its number. */
const traced: { readonly module: Module; lines?: ReturnType<typeof decode> }[] = [];

/** Each module's number, by the name that a stack gives its code. */
const numbers = new Map<string, number>();

/** A stack's mention of a name, a line and a column. */
const FRAME = /(student-file-\d+|blob:\S+):(\d+):(\d+)/g;

interface WorkerScope {
  readonly importScripts?: (address: string) => void;
  $traced?: unknown;
}

/** Evaluates an expression that holds a module's code, so that `placeOf` knows its frames in a stack. */
export function evaluateTraced(module: Module, source: string): unknown {
  const id = traced.push({ module }) - 1;
  const scope = globalThis as WorkerScope;
  if (scope.importScripts === undefined || stacksNameEval()) {
    numbers.set(`student-file-${id}`, id);
    return (0, eval)(`${source}\n//# sourceURL=student-file-${id}`);
  }
  const script = new Blob([`globalThis.$traced = ${source}`], { type: "text/javascript" });
  const address = URL.createObjectURL(script);
  numbers.set(address, id);
  scope.importScripts(address);
  URL.revokeObjectURL(address);
  return scope.$traced;
}

/** Safari's stacks give lines only for a script with an address, which takes longer to load. */
function stacksNameEval(): boolean {
  return String((0, eval)("new Error().stack\n//# sourceURL=named")).includes("named:1");
}

/** The student's line that is nearest to where this was thrown, or to where its cause was. */
export function placeOf(thrown: unknown, depth = 0): Place | undefined {
  if (!(thrown instanceof Error) || depth > 5) return undefined;
  const frames = [...(thrown.stack ?? "").matchAll(FRAME)];
  // A stack can overflow in a line that the compiler added, and then its caller is the nearest.
  const places = frames.map(([, name = "", line, column]) =>
    sourcePlace(numbers.get(name) ?? -1, Number(line), Number(column)),
  );
  return placeOf(thrown.cause, depth + 1) ?? places.find((place) => place !== undefined);
}

/** The student's line that is running now. */
export function currentPlace(): Place | undefined {
  return placeOf(new Error());
}

/** The line on which one of the student's functions begins. */
export function placeOfFunction(value: unknown): Place | undefined {
  if (typeof value !== "function") return undefined;
  // A function's text is a part of its module's, and its counters tell it from a lookalike.
  const text = Function.prototype.toString.call(value);
  const id = traced.findLastIndex(({ module }) => module.code.includes(text));
  const code = traced[id]?.module.code;
  if (code === undefined) return undefined;
  const lines = code.slice(0, code.indexOf(text) + 1).split("\n");
  return sourcePlace(id, lines.length, lines.at(-1)?.length ?? 0);
}

function sourcePlace(id: number, line: number, column: number): Place | undefined {
  const known = traced[id];
  if (known === undefined) return undefined;
  known.lines ??= decode(known.module.mappings);
  const segments = known.lines[line - 1] ?? [];
  const sourceLine = (segments.findLast(([start]) => start < column) ?? segments[0])?.[2];
  return sourceLine === undefined ? undefined : { file: known.module.file, line: sourceLine };
}
