import { fileURLToPath } from "node:url";
import ts from "typescript";
import { templateFor } from "../../src/tools/template/index.ts";

// The files exist only in memory, but stand inside the package so that they can import it by name.
const FOLDER = fileURLToPath(new URL("imaginary/", import.meta.url)).replaceAll("\\", "/");

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2022.d.ts"],
  module: ts.ModuleKind.NodeNext,
  customConditions: ["big-bang-source"],
  allowImportingTsExtensions: true,
  verbatimModuleSyntax: true,
  noUncheckedIndexedAccess: true,
  noImplicitReturns: true,
  noFallthroughCasesInSwitch: true,
  allowUnreachableCode: false,
  noEmit: true,
  types: [],
};

const disk = ts.createCompilerHost(OPTIONS);
const parsed = new Map();

/** A program whose main file is data.ts. */
export function programOf(files: Record<string, string>) {
  const textOf = (path) => (path.startsWith(FOLDER) ? files[path.slice(FOLDER.length)] : undefined);
  const program = ts.createProgram([`${FOLDER}data.ts`], OPTIONS, {
    ...disk,
    getCurrentDirectory: () => FOLDER,
    directoryExists: (path) => `${path}/`.startsWith(FOLDER) || ts.sys.directoryExists(path),
    fileExists: (path) => textOf(path) !== undefined || disk.fileExists(path),
    getSourceFile(path, version) {
      if (textOf(path) !== undefined) return ts.createSourceFile(path, textOf(path), version);
      if (!parsed.has(path)) parsed.set(path, disk.getSourceFile(path, version));
      return parsed.get(path);
    },
  });
  return program;
}

/** The template for a type in data.ts. It throws unless that compiles at the end of the file. */
export function template(source: string, type = "Data", others: Record<string, string> = {}) {
  const code = templateFor(ts, programOf({ ...others, "data.ts": source }), "data.ts", type);
  const program = programOf({ ...others, "data.ts": `${source}\n${code}` });
  const file = program.getSourceFile("data.ts");
  const errors = [
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ];
  if (errors.length === 0) return code;
  const messages = errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, "\n"));
  throw new Error([...messages, source, code].join("\n"));
}
