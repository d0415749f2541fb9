import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { examplePage } from "../../gallery/site/example-page.ts";
import { findExamples } from "../../gallery/site/examples.ts";
import { frontPage } from "../../gallery/site/front-page.ts";
import { highlight } from "../../gallery/site/highlight.ts";
import { wordsOf } from "../../gallery/site/readme.ts";

const example = (readme, text = "") => ({
  name: "kite",
  readme,
  hasPicture: false,
  files: [{ name: "world.ts", text }],
});

function examplesIn(files) {
  const folder = mkdtempSync(join(tmpdir(), "big-bang-examples-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return findExamples(folder);
}

test("any folder with a program.ts is an example, and Breakout comes first", () => {
  const found = examplesIn({
    "ants/program.ts": "",
    "breakout/program.ts": "",
    "notes/a.ts": "",
    "README.md": "",
  });
  expect(found.map(({ name }) => name)).toEqual(["breakout", "ants"]);
});

test("an example with no README or picture is called by its folder, and shows its first scene", () => {
  const { markup } = frontPage(examplesIn({ "ants/program.ts": "" }));
  expect(markup).toContain('<a href="ants.html">ants</a>');
  expect(markup).toContain('data-scene-of="ants"');
});

test("a README saved with a byte-order mark and CRLF reads like any other", () => {
  const [ants] = examplesIn({
    "ants/program.ts": "",
    "ants/README.md": "\uFEFF# Ant farm\r\n\r\nDig.\r\n",
  });
  expect(wordsOf(ants)).toMatchObject({ title: "Ant farm", summary: { markup: "<p>Dig.</p>\n" } });
});

test("each of the project's examples has a title, a summary and a picture", () => {
  for (const each of findExamples()) {
    expect(each.readme, each.name).toMatch(/^# /);
    expect(wordsOf(each).summary.markup, each.name).toMatch(/\w+ \w+/);
    expect(each.hasPicture, each.name).toBe(true);
  }
});

test("the summary is the first paragraph that is not a picture, and the notes are the rest", () => {
  const words = wordsOf(
    example("# Kite\n\n![A kite](picture.png)\n\nFly [it](world.ts).\n\nMore."),
  );
  expect(words.summary.markup).toBe("<p>Fly it.</p>\n");
  expect(words.notes.markup).toBe("<p>More.</p>\n");
});

test.each([
  ["world.ts", '<a href="#world.ts">this</a>'],
  ["../life/README.md", '<a href="life.html">this</a>'],
  ["../life/board.ts", '<a href="life.html#board.ts">this</a>'],
  ["../../docs/testing.md", "this"],
  ["javascript:alert(1)", "this"],
])("a README's link to %s becomes %s", (href, markup) => {
  expect(wordsOf(example(`Summary.\n\n[this](${href})`)).notes.markup).toBe(`<p>${markup}</p>\n`);
});

test("markup in a README or in source stays text", () => {
  const tag = "<blink>";
  const page = examplePage(
    example(`# ${tag}\n\nA ${tag}\n\n${tag}\n\n\`${tag}\``, `"${tag}" // ${tag}`),
  );
  expect(page.markup).not.toContain(tag);
  expect(page.markup.match(/blink/g)).toHaveLength(7);
});

test("TypeScript is highlighted, and keeps every character", () => {
  const { markup } = highlight("function f(n: Size) {\n  return n < 1; // small\n}");
  for (const [kind, text] of [
    ["keyword", "return"],
    ["definition", "f"],
    ["type", "Size"],
    ["literal", "1"],
    ["comment", "// small"],
  ]) {
    expect(markup).toContain(`<span class="${kind}">${text}</span>`);
  }
  expect(markup.replace(/<.*?>/g, "")).toBe(
    "function f(n: Size) {\n  return n &lt; 1; // small\n}",
  );
});
