import { resolve } from "node:path";
import type { Linter } from "eslint";
import tseslint from "typescript-eslint";
import { programOf } from "./programs.ts";

interface ParserOptions {
  readonly filePath: string;
  readonly project?: unknown;
  readonly projectService?: unknown;
  readonly programs?: unknown;
}

const { parseForESLint } = tseslint.parser as unknown as {
  parseForESLint: (code: string, options: ParserOptions) => Linter.ESLintParseResult;
};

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
