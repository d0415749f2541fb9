import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };

const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, text: readFileSync(join(SOURCE, path), "utf8") }));

/** The packages that some code imports or requires, at once or later, for values or for types. */
function packagesIn(text: string): string[] {
  return ts
    .preProcessFile(text, true, true)
    .importedFiles.filter(({ fileName }) => !/^(\.|#|node:)/.test(fileName))
    .map(({ fileName }) => /^(@[^/]+\/)?[^/]+/.exec(fileName)[0]);
}

test("every way to import a package is seen", () => {
  const code = `import a from "a/b"; import type { C } from "@c/d/e"; export * from "f";
    import "node:fs"; import "./g.ts"; await import("h"); require("i"); // import "j"`;
  expect(packagesIn(code)).toEqual(["a", "@c/d", "f", "h", "i"]);
});

test("every package that src/ imports is a dependency or a peer", () => {
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
  const undeclared = files.flatMap(({ path, text }) =>
    packagesIn(text).flatMap((name) => (name in declared ? [] : [`${path}: ${name}`])),
  );
  expect(undeclared).toEqual([]);
});

test("every peer is optional, and has a version to recommend", () => {
  for (const name of Object.keys(manifest.peerDependencies)) {
    expect(manifest.peerDependenciesMeta[name], name).toEqual({ optional: true });
    expect(manifest.devDependencies[name], name).toMatch(/^\d+\.\d+\.\d+$/);
  }
});

test("only the lint preset takes its compiler from the name typescript, which may be 7", () => {
  const direct = files.filter(({ text }) => /^import (?!type ).* from "typescript"/m.test(text));
  expect(direct.map(({ path }) => path).filter((path) => !/^tools.lint./.test(path))).toEqual([]);
});
