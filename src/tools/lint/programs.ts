// Programs for the compiler, made from a file that no tsconfig covers and whose text may not be saved.
import { dirname, resolve } from "node:path";
import ts from "typescript";
import { readingOptions } from "../template/options.ts";
import { isTestFile } from "./rule-names.ts";

/** Each file as it was last parsed. Most, like the language's own types, never change. */
const parsed = new Map<string, ts.SourceFile>();

/** A program of one file and all that it imports. */
export function programOf(path: string, code: string): ts.Program {
  const options = readingOptions(ts);
  return ts.createProgram([path], options, hostOf(path, code, options));
}

/**
 * A program of one file, and of those in its project that may hold its examples. Only names are
 * followed in it, so it does without packages and the language's own types.
 */
export function programWithExamples(path: string, code: string, cwd: string): ts.Program {
  const manifest = ts.findConfigFile(dirname(path), (at) => ts.sys.fileExists(at), "package.json");
  const root = manifest === undefined ? cwd : dirname(manifest);
  const others = ts.sys
    .readDirectory(root, [".ts", ".mts"], ["**/node_modules", "**/dist"])
    .filter((other) => isTestFile(other) || /\bcheck[A-Z]/.test(ts.sys.readFile(other) ?? ""));
  const options = { ...readingOptions(ts), lib: undefined, noLib: true };
  const host = hostOf(path, code, options);
  return ts.createProgram([path, ...others], options, {
    ...host,
    resolveModuleNameLiterals: (names, importer) =>
      names.map(({ text }) =>
        text.startsWith(".")
          ? ts.resolveModuleName(text, importer, options, host)
          : { resolvedModule: undefined },
      ),
  });
}

function hostOf(ownPath: string, code: string, options: ts.CompilerOptions): ts.CompilerHost {
  return {
    ...ts.createCompilerHost(options),
    getSourceFile(path, version) {
      if (resolve(path) === ownPath) return ts.createSourceFile(path, code, version, true);
      const text = ts.sys.readFile(path);
      if (text !== undefined && parsed.get(path)?.text !== text) {
        parsed.set(path, ts.createSourceFile(path, text, version, true));
      }
      return text === undefined ? undefined : parsed.get(path);
    },
  };
}
