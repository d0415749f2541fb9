import type { Files } from "../language/protocol.ts";
import { withoutFonts } from "../page/shared-fonts.ts";
import { pathsIn, readSource } from "./sources.ts";

/** The parts of the library that a program in the playground cannot import. */
const NOT_IN_THE_EDITOR = /^dist\/(cli|course|debugger|vitest)\//;

/**
 * The library's package in two halves: the types that the editor needs at once, and the rest, which
 * only a download needs. That way the page holds each file once.
 */
export function splitLibrary(dist: Files): { readonly types: Files; readonly kit: Files } {
  const copied = (folder: string): [string, string][] =>
    pathsIn(folder, /^(?!node_modules\/).*\.(ts|md|txt|json|js|html)$/).map((path) => [
      `${folder}/${path}`,
      readSource(`${folder}/${path}`),
    ]);
  const all = Object.entries({
    ...Object.fromEntries(Object.entries(dist).map(([path, text]) => [path, withoutFonts(text)])),
    ...Object.fromEntries([...copied("licenses"), ...copied("starter")]),
    LICENSE: readSource("LICENSE"),
    "package.json": readSource("package.json"),
  });
  const isType = ([path]: readonly [string, string]): boolean =>
    path === "package.json" || (path.endsWith(".d.ts") && !NOT_IN_THE_EDITOR.test(path));
  return {
    types: Object.fromEntries(all.filter(isType)),
    kit: Object.fromEntries(all.filter((file) => !isType(file))),
  };
}
