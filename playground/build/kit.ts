import { statSync } from "node:fs";
import type { Manifest } from "../../src/tools/project/files.ts";
import { packedPaths } from "../../src/tools/project/tar.ts";
import type { Files } from "../language/protocol.ts";
import { FONT } from "./bundle.ts";
import { inRepository, pathsIn, readSource } from "./sources.ts";

/** The types of the tools that a program in the playground cannot import. */
const NOT_IN_THE_EDITOR = /^dist\/tools\/(?!testing\/)/;

/**
 * The library's package in two halves: the types that the editor needs at once, and the rest, which
 * only a download needs. That way the page holds each file once.
 */
export function splitLibrary(dist: Files): { readonly types: Files; readonly kit: Files } {
  const copied = packedPaths(JSON.parse(readSource("package.json")) as Manifest)
    .filter((path) => path !== "dist" && path !== "src") // the sources would double its size
    .flatMap((path) => [path, ...pathsIn(path, /^(?!node_modules\/)/).map((at) => `${path}/${at}`)])
    .filter((path) => statSync(inRepository(path)).isFile());
  const all = [...Object.entries(dist), ...copied.map((path) => [path, readSource(path)] as const)];
  const isType = ([path]: readonly [string, string]): boolean =>
    path === "package.json" || (path.endsWith(".d.ts") && !NOT_IN_THE_EDITOR.test(path));
  return {
    types: Object.fromEntries(all.filter(isType)),
    kit: Object.fromEntries(all.filter((file) => !isType(file) && !FONT.test(file[0]))),
  };
}
