// A student's code, compiled with an exercise's hooks in it.
import { showThrown } from "../../../messages/show-value.ts";
import { withHooks } from "../../exercises/rewrite.ts";
import { loadCompiler } from "../../node/peers.ts";
import type { CompiledFile } from "../modules/evaluate.ts";
import { gather } from "../modules/gather.ts";
import type { Code } from "../recipe/code.ts";
import { Failure } from "../rubric/failure.ts";

const ts = loadCompiler();
const ENTRY = "<examples>.ts";
const CHECK = /\bcheck(Expect|Within|Satisfied|Error)\b/;

export function hookedProgram(code: Code): readonly CompiledFile[] {
  try {
    return gather({ ...code.sources, files: filesOf(code, code.programFiles) }, code.entry);
  } catch (thrown) {
    throw new Failure(showThrown(thrown));
  }
}

/** The program and then the test files that may hold examples of a function, if there are any. */
export function hookedWithTests(
  code: Code,
  name: string,
  testPackages: readonly string[],
): readonly CompiledFile[] | undefined {
  const tests = code.testFiles.filter((path) => {
    const text = code.textOf(path) ?? "";
    return text.includes(name) && CHECK.test(text) && compiles(code, path, testPackages);
  });
  if (tests.length === 0) return undefined;
  const load = (path: string): string => `await import(${JSON.stringify(`./${path}`)})`;
  const entry = [load(code.entry), ...tests.map((path) => `${load(path)}.catch(() => {})`)];
  const files = filesOf(code, [...code.programFiles, ...tests]);
  files.set(ENTRY, () => Buffer.from(entry.join(";\n")));
  return gather({ ...code.sources, files }, ENTRY, testPackages);
}

function filesOf(code: Code, hooked: readonly string[]): Map<string, () => Uint8Array> {
  const files = new Map(code.sources.files);
  for (const path of hooked) {
    files.set(path, () => Buffer.from(withHooks(ts, path, code.textOf(path) ?? "")));
  }
  return files;
}

function compiles(code: Code, path: string, testPackages: readonly string[]): boolean {
  try {
    return gather(code.sources, path, testPackages).length > 0;
  } catch {
    return false;
  }
}
