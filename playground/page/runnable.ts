import { encode } from "@jridgewell/sourcemap-codec";
import * as E from "fp-ts/lib/Either.js";
import { showThrown } from "../../src/messages/show-value.ts";
import { loadBitmap, toPng } from "../../src/render/index.ts";
import { importedFile } from "../../src/tools/project/imports.ts";
import type { LanguageClient } from "../language/client.ts";
import type { Compiled, Files, Module, Problem } from "../language/protocol.ts";
import type { Runnable } from "../runner/protocol.ts";
import { toBase64 } from "../work/base64.ts";
import { ENTRY, type Place, type Project } from "../work/project.ts";

/** Why a project has no JavaScript. */
export interface Refusal {
  readonly message: string;
  readonly place?: Place;
}

/** A program, and why any files that it can do without are not in it. */
export interface Build extends Runnable {
  readonly leftOut: readonly Problem[];
}

/** A project's JavaScript, or the first thing that it needs and cannot read. Type errors do not count. */
export async function compileProject(
  { files, sprites }: Project,
  language: Pick<LanguageClient, "compile">,
): Promise<E.Either<Refusal, Build>> {
  try {
    const compiling = Object.entries(files).map(([file, text]) => language.compile(file, text));
    const compiled = await Promise.all(compiling);
    const problems = compiled.flatMap((it) => (it.kind === "unreadable" ? [it.problem] : []));
    const modules = compiled.map(asModule);
    const needed = problems.length > 0 ? importedFrom(ENTRY, modules) : new Set();
    const problem = problems.find(({ file }) => needed.has(file));
    if (problem !== undefined) return E.left({ message: problem.message, place: problem });
    // A test file is run, and so speaks for itself.
    return E.right({
      modules,
      sprites: await withSvgsDrawn(sprites),
      leftOut: problems.filter(({ file }) => !file.endsWith(".test.ts")),
    });
  } catch (thrown) {
    return E.left({ message: `TypeScript gave up: ${showThrown(thrown)}.` });
  }
}

/** A program runs in a worker, which cannot draw an SVG. So each goes there as a PNG, under its own name. */
async function withSvgsDrawn(sprites: Project["sprites"]): Promise<Project["sprites"]> {
  const drawn = { ...sprites };
  for (const [name, base64] of Object.entries(sprites)) {
    if (!/\.svg$/i.test(name)) continue;
    const png = loadBitmap(`data:;base64,${base64}`).then(toPng);
    drawn[name] = await png.then(toBase64, () => base64); // a bad one is refused if it is ever loaded
  }
  return drawn;
}

/** A file that cannot be read becomes one that says so, at that line, if anything does run it. */
function asModule(compiled: Compiled): Module {
  if (compiled.kind === "module") return compiled;
  const { file, line, message } = compiled.problem;
  const words = JSON.stringify(`This file was not run. ${message}`);
  const code = `throw new Error(${words}); function $definitions() { return {}; }`;
  const mappings = encode([[[0, 0, line, 0]]]);
  return { kind: "module", file, code, mappings, imports: [], borrowed: [] };
}

/** A file, and all that it imports, however indirectly. */
function importedFrom(first: string, modules: readonly Module[]): ReadonlySet<string> {
  const imports = new Map(modules.map((module) => [module.file, module.imports]));
  const [found, files] = [new Set([first]), [...imports.keys()]];
  for (const file of found) {
    for (const specifier of imports.get(file) ?? []) {
      if (specifier.startsWith(".")) found.add(importedFile(specifier, file, files) ?? first);
    }
  }
  return found;
}

/**
 * Where a handler is, going by the text alone: where the name in `onTick: fall` is defined, or else
 * that field. It serves where the sandbox does not know the program, as in a call of `simulate`.
 */
export function handlerPlace(files: Files, handler: string): Place | undefined {
  const field = new RegExp(
    `(?:^|[{,])\\s*${handler.replace(/\W/g, "")}\\s*(?::\\s*(\\w+)\\s*(?:[,}]|$)|([,}]|$)|[:(])`,
  );
  const given = firstLine(files, field);
  const name = given?.match[2] === undefined ? given?.match[1] : handler;
  const definition =
    name && firstLine(files, new RegExp(`^(?:export )?(?:function|const) ${name}\\b`));
  return (definition || given)?.place;
}

function firstLine(
  files: Files,
  pattern: RegExp,
): { place: Place; match: RegExpExecArray } | undefined {
  for (const file of [ENTRY, ...Object.keys(files)]) {
    for (const [index, text] of (files[file] ?? "").split("\n").entries()) {
      const match = pattern.exec(text);
      if (match !== null) return { place: { file, line: index + 1 }, match };
    }
  }
  return undefined;
}
