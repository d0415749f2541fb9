import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { inRepository, pathsIn, readSource } from "./sources.ts";

/** The folders whose code calls the compiler in a browser. */
const USERS = ["playground/language", "src/tools/template"];

const ID = "\0typescript";

/**
 * TypeScript ships as one script that exports everything, its server and command line too, so a
 * bundler can drop none of it. This makes it a module that exports only the names that we mention.
 */
export function shakeableTypeScript(): Plugin {
  return {
    name: "shakeable-typescript",
    enforce: "pre",
    resolveId: (id) => (id === "typescript" ? ID : undefined),
    load: (id) => (id === ID ? asModule() : undefined),
  };
}

function asModule(): string {
  const script = readFileSync(inRepository("node_modules/typescript/lib/typescript.js"), "utf8");
  const between = (start: string, end: string): string => {
    const [from, to] = [script.indexOf(start), script.indexOf(end)];
    if (from < 0 || to < from) throw new Error(`typescript.js has changed: see ${import.meta.url}`);
    return script.slice(from + start.length, to);
  };
  const [listStart, listEnd] = ["__export(typescript_exports, {", "module.exports = __toCommonJS("];
  const sources = USERS.flatMap((folder) =>
    pathsIn(folder, /\.ts$/).map((path) => readSource(`${folder}/${path}`)),
  );
  const mentioned = new Set(sources.join("\n").match(/\w+/g));
  const exported = [...between(listStart, listEnd).matchAll(/(\w+): \(\) => (\w+)/g)]
    .filter(([, name]) => mentioned.has(name ?? "") && name !== "server")
    .map(([, name = "", local = ""]) => `${name}: ${local}`);
  const body = between(`${listEnd}typescript_exports);`, "var ts_exports2 = {};")
    .replace(/(: diag\(\d+, \d [^,]*, )"\w+"/g, '$1""') // each message's key, for translations
    .replace(/\brequire\(/g, "notInABrowser(");
  return [
    "const process = undefined;",
    between('var ts = {}; ((module) => {\n"use strict";', listStart),
    body,
    `export default { ${exported.join(", ")} };`,
  ].join("\n");
}
