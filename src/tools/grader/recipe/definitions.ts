// The recipe's rules, applied to a student's work. None of its code is run for this.
import { join } from "node:path";
import type TS from "typescript";
import { BigBangError } from "../../../messages/errors.ts";
import { adviceFor, type Advice } from "../../lint/advice.ts";
import { asDesigned, nodesIn } from "../../lint/syntax.ts";
import { LIBRARY_FOLDER } from "../../node/library.ts";
import { loadCompiler } from "../../node/peers.ts";
import { withinSeconds } from "../../node/time-limit.ts";
import { importedFile, PACKAGES } from "../../project/imports.ts";
import { readingOptions } from "../../template/options.ts";
import { Failure } from "../rubric/failure.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { SCRIPT, type Code } from "./code.ts";

/** A top-level statement, and what the rules say about it. */
export interface Definition {
  readonly file: string;
  readonly hasFunction: boolean;
  readonly advice: readonly Advice[];
}

const ts = loadCompiler();
const OPTIONS = { ...readingOptions(ts), allowJs: true };

/** Where the compiler is told that the work is. */
const ROOT = "/<work>/";

/** The types of the language and the library, which are the same for the whole class. */
const declarations = new Map<string, TS.SourceFile | undefined>();

export function definitionsIn(code: Code, rules: readonly string[]): readonly Definition[] {
  function job(): readonly Definition[] {
    const roots = [...code.programFiles, ...code.testFiles].map((path) => ROOT + path);
    const program = ts.createProgram(roots, OPTIONS, hostFor(code));
    return code.programFiles.flatMap((path) => {
      const file = program.getSourceFile(ROOT + path) as TS.SourceFile;
      const compiler = { ts, program, checker: program.getTypeChecker(), file };
      const advice = adviceFor(ts, program, file.fileName, rules);
      return file.statements.map((statement) => ({
        file: path,
        hasFunction: nodesIn(statement).some((node) => asDesigned(compiler, node) !== undefined),
        advice: advice.filter(({ from }) => statement.pos <= from && from < statement.end),
      }));
    });
  }
  try {
    return withinSeconds(LIMITS.secondsToCompile, job); // some types take the checker for ever
  } catch (thrown) {
    declarations.clear(); // one may have been left half bound
    const isLate = thrown instanceof BigBangError;
    if (!isLate && !(thrown instanceof RangeError)) throw thrown;
    throw new Failure("The program's code or types are nested too deeply to be checked.");
  }
}

/** The work can import its own files and the library's packages, and nothing else on this machine. */
function hostFor({ sources, textOf }: Code): TS.CompilerHost {
  const host = ts.createCompilerHost(OPTIONS);
  const paths = [...sources.files.keys()].filter((path) => SCRIPT.test(path));

  function resolve(name: string, importer: string): TS.ResolvedModuleFull | undefined {
    const from = (file: string): TS.ResolvedModuleFull | undefined =>
      ts.resolveModuleName(name, file, OPTIONS, host).resolvedModule;
    if (!importer.startsWith(ROOT)) return from(importer);
    if (!name.startsWith(".")) {
      const isLent = PACKAGES.some((each) => name === each || name.startsWith(`${each}/`));
      return isLent ? from(join(LIBRARY_FOLDER, "program.ts")) : undefined;
    }
    const path = importedFile(name, importer.slice(ROOT.length), paths);
    return path === undefined
      ? undefined
      : { resolvedFileName: ROOT + path, extension: ts.Extension.Ts };
  }

  return {
    ...host,
    resolveModuleNameLiterals: (names, importer) =>
      names.map(({ text }) => ({ resolvedModule: resolve(text, importer) })),
    getSourceFile(path, version) {
      const parse = (text: string | undefined): TS.SourceFile | undefined =>
        text === undefined ? undefined : ts.createSourceFile(path, text, version, true);
      if (path.startsWith(ROOT)) return parse(textOf(path.slice(ROOT.length)));
      if (!/\.d\.[cm]?ts$/.test(path)) return undefined;
      if (!declarations.has(path)) declarations.set(path, parse(host.readFile(path)));
      return declarations.get(path);
    },
  };
}
