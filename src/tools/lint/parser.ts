import { resolve } from "node:path";
import type { Linter } from "eslint";
import ts from "typescript";
import tseslint from "typescript-eslint";
import { readingOptions } from "../template/options.ts";

interface ParserOptions {
  readonly filePath: string;
  readonly project?: unknown;
  readonly projectService?: unknown;
  readonly programs?: unknown;
}

const { parseForESLint } = tseslint.parser as unknown as {
  parseForESLint: (code: string, options: ParserOptions) => Linter.ESLintParseResult;
};

/** Each file as it was last parsed. Most, like the language's own types, never change. */
const parsed = new Map<string, ts.SourceFile>();

/**
 * typescript-eslint's parser, with types even for a file that no tsconfig covers. It takes types to
 * tell a list's `sort`, which mutates, from a function of the same name, which may not.
 */
export const parser: Linter.Parser = {
  meta: { name: "big-bang-ts/parser" },
  parseForESLint(code: string, options: ParserOptions) {
    if ([options.project, options.projectService, options.programs].some(Boolean)) {
      return parseForESLint(code, options);
    }
    const filePath = resolve(options.filePath);
    return parseForESLint(code, { ...options, filePath, programs: [programOf(filePath, code)] });
  },
};

/** A program of one file, whose text may not be saved yet, and all that it imports. */
function programOf(filePath: string, code: string): ts.Program {
  const options = readingOptions(ts);
  return ts.createProgram([filePath], options, {
    ...ts.createCompilerHost(options),
    getSourceFile(path, version) {
      if (resolve(path) === filePath) return ts.createSourceFile(path, code, version, true);
      const text = ts.sys.readFile(path);
      if (text !== undefined && parsed.get(path)?.text !== text) {
        parsed.set(path, ts.createSourceFile(path, text, version, true));
      }
      return text === undefined ? undefined : parsed.get(path);
    },
  });
}
