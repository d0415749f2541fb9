import { posix } from "node:path";
import ts from "typescript";
import { ENTRY_POINTS, exportsOf } from "./compiler.ts";

const EVERYWHERE = ["big-bang-ts", "big-bang-ts/testing"];

const OUTSIDE = new Map([
  ["fc", 'import fc from "fast-check";'],
  ["test", 'import { test } from "vitest";'],
  ["expect", 'import { expect } from "vitest";'],
]);

const exportsByEntry = new Map();

/** One line that imports each name which an example in this source file uses and does not define. */
export function importsFor(path: string, code: string): string {
  const own = ENTRY_POINTS.filter(
    (entry) =>
      EVERYWHERE.includes(entry.specifier) || path.startsWith(`${posix.dirname(entry.path)}/`),
  );
  const supplied = new Map([...OUTSIDE, ...own.flatMap(importsOf)]);
  const defined = namesDefinedIn(code);
  const used = new Set(code.match(/[\w$]+/g));
  const wanted = [...used].filter((name) => supplied.has(name) && !defined.has(name));
  const matchers = path.startsWith("src/tools/vitest/") ? ['import "big-bang-ts/vitest";'] : [];
  return [...matchers, ...wanted.map((name) => supplied.get(name))].join(" ");
}

function importsOf(entry): [string, string][] {
  if (!exportsByEntry.has(entry)) exportsByEntry.set(entry, exportsOf(entry) ?? []);
  return exportsByEntry
    .get(entry)
    .filter(({ name }) => name !== "default")
    .map(({ name, isValue }) => [
      name,
      `import ${isValue ? "" : "type "}{ ${name} } from "${entry.specifier}";`,
    ]);
}

function namesDefinedIn(code: string): Set<string> {
  const names = new Set<string>();
  function visit(node): void {
    if (node.name !== undefined && ts.isIdentifier(node.name)) names.add(node.name.text);
    else if (ts.isVariableDeclaration(node) || ts.isBindingElement(node)) visit(node.name);
    if (ts.isImportClause(node) || node.name === undefined) {
      if (!ts.isExpressionStatement(node) && !ts.isBlock(node)) ts.forEachChild(node, visit);
    }
  }
  ts.createSourceFile("example.ts", code, ts.ScriptTarget.Latest)
    .statements.filter(
      (statement) =>
        ts.isVariableStatement(statement) ||
        ts.isImportDeclaration(statement) ||
        "name" in statement,
    )
    .forEach(visit);
  return names;
}
