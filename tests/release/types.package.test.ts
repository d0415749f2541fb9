import ts from "typescript";
import { expect, test } from "vitest";
import { samplePath } from "./release.ts";

/** A user's settings, under which `big-bang-ts` means the built declarations. */
const OPTIONS: ts.CompilerOptions = {
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  types: [],
  strict: true,
  noUncheckedIndexedAccess: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

test.each(["types.ts", "breakout/program.ts"])("the release's %s compiles", (name) => {
  const host = ts.createCompilerHost(OPTIONS);
  const program = ts.createProgram([samplePath(name)], OPTIONS, host);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
});
