import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");

/** Imports of types count too: a reader has to follow them all the same. */
function importsOf(file) {
  const paths = readFileSync(join(ROOT, file), "utf8").matchAll(
    /^(?! \*).*(?:from |import ?\(?)"(\.\.?\/[^"]+\.ts)"/gm,
  );
  return [...paths].map(([, path]) => join(dirname(file), path));
}

/** Each way in which a file comes to import itself. */
function circlesIn(graph) {
  const [finished, circles] = [new Set(), []];
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    else if (!finished.has(file)) {
      for (const next of graph.get(file) ?? []) visit(next, [...path, file]);
      finished.add(file);
    }
  }
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

test("a circle of imports is found", () => {
  const graph = new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] }));
  expect(circlesIn(graph)).toEqual(["b → c → b"]);
});

test("no file of the library or the playground imports itself, however indirectly", () => {
  const files = ["src", "playground"]
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((f) => join(top, f)))
    .filter((file) => file.endsWith(".ts"));
  expect(importsOf(join("src", "animate.ts"))).toContain(join("src", "big-bang.ts"));
  expect(circlesIn(new Map(files.map((file) => [file, importsOf(file)])))).toEqual([]);
});
