import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildManual } from "../../scripts/image-docs/manual.ts";
import names from "../../scripts/oracle/names.json" with { type: "json" };

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("docs/images.md and its pictures are what `npm run build:image-docs` writes", async () => {
  // The antialiasing in an embedded bitmap may differ from one processor to another.
  const withoutBitmaps = (text) =>
    text.includes("<image") ? text.replace(/"(data:|#?id-)[^"]*"/g, "") : text;
  for (const [path, text] of await buildManual())
    expect(withoutBitmaps(read(path)), path).toBe(withoutBitmaps(text));
});

test("docs/from-racket.md pairs every Racket name with ours", () => {
  const page = read("docs/from-racket.md").replace(/ +/g, " ");
  const missing = Object.entries(names).filter(
    ([racket, ours]) => !page.includes(`| \`${racket}\` | \`${ours}\` |`),
  );
  expect(missing).toEqual([]);
});
