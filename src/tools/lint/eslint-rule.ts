import { resolve } from "node:path";
import type { Rule, SourceCode } from "eslint";
import ts from "typescript";
import { applyRule } from "./advice.ts";
import { programOf, programWithExamples } from "./programs.ts";
import { RULE_SUMMARIES, type RuleName } from "./rule-names.ts";

/** Programs for the files that were parsed without one, such as tests. The rules share them. */
const made = new WeakMap<SourceCode, ts.Program>();

/** One of the recipe's rules, as ESLint takes it. */
export function eslintRule(name: RuleName): Rule.RuleModule {
  return {
    meta: { type: "problem", schema: [], docs: { description: RULE_SUMMARIES[name] } },
    create: (context) => ({
      Program() {
        const { sourceCode } = context;
        const path = resolve(context.cwd, context.filename);
        const program =
          name === "example"
            ? programWithExamples(path, sourceCode.text, context.cwd)
            : typedProgram(sourceCode, path);
        const file = program.getSourceFile(path);
        if (file === undefined) return; // the compiler reads no file with this ending
        const compiler = { ts, program, checker: program.getTypeChecker(), file };
        for (const { from, to, message } of applyRule(compiler, name)) {
          const [start, end] = [sourceCode.getLocFromIndex(from), sourceCode.getLocFromIndex(to)];
          context.report({ loc: { start, end }, message });
        }
      },
    }),
  };
}

function typedProgram(sourceCode: SourceCode, path: string): ts.Program {
  const parsed = (sourceCode.parserServices as { program?: ts.Program | null } | undefined)
    ?.program;
  if (parsed?.getSourceFile(path)?.text === sourceCode.text) return parsed;
  const program = made.get(sourceCode) ?? programOf(path, sourceCode.text);
  made.set(sourceCode, program);
  return program;
}
