import { relative } from "node:path";
import ts from "typescript";
import type { Files } from "../language/protocol.ts";
import { inRepository, readSource } from "./sources.ts";

/** The library's dist/, compiled afresh in memory. The JavaScript does without its comments. */
export function compileLibrary(): Files {
  const { config } = ts.parseConfigFileTextToJson("", readSource("tsconfig.build.json")) as {
    config: unknown;
  };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, inRepository("."));
  const lean = {
    ...options,
    noCheck: true,
    sourceMap: false,
    declarationMap: false,
    newLine: ts.NewLineKind.LineFeed,
  };
  const files: Record<string, string> = {};
  const keep = (path: string, text: string): void => {
    files[relative(inRepository("."), path).replaceAll("\\", "/")] = text;
  };
  const typed = ts.createProgram(fileNames, { ...lean, emitDeclarationOnly: true });
  typed.emit(undefined, keep);
  const bare = { ...lean, declaration: false, removeComments: true };
  ts.createProgram(fileNames, bare, undefined, typed).emit(undefined, keep);
  return files;
}
