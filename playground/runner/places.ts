import { decode } from "@jridgewell/sourcemap-codec";
import type { Module } from "../language/protocol.ts";
import type { Place } from "../work/project.ts";

/** Every module that has run in this thread, by the number that its stack frames carry. */
const traced: { readonly module: Module; lines?: ReturnType<typeof decode> }[] = [];

/** Marks a module's source, so that `placeOf` knows its frames in a stack. */
export function traceable(module: Module, source: string): string {
  return `${source}\n//# sourceURL=student-file-${traced.push({ module }) - 1}`;
}

/** The student's line that is nearest to where this was thrown, or to where its cause was. */
export function placeOf(thrown: unknown, depth = 0): Place | undefined {
  if (!(thrown instanceof Error) || depth > 5) return undefined;
  const [, id, line, column] = /student-file-(\d+):(\d+):(\d+)/.exec(thrown.stack ?? "") ?? [];
  return placeOf(thrown.cause, depth + 1) ?? sourcePlace(Number(id), Number(line), Number(column));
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
