import { expect, test } from "vitest";
import { MONO_BOLD } from "../../src/render/text/mono-bold.generated.ts";
import { MONO } from "../../src/render/text/mono.generated.ts";
import { SANS_BOLD } from "../../src/render/text/sans-bold.generated.ts";
import { SANS } from "../../src/render/text/sans.generated.ts";
import { bundleOf } from "./bundle-of.ts";

/** A face's outline of the letter g, which no minifier can rewrite and no other face shares. */
const outlineOfG = (face) => face.glyphs.split("\n").find((glyph) => glyph.startsWith("g"));

test.each([
  ["bigBang, circle", []],
  ["bigBang, text", ["sans"]],
  ["bigBang, textFont", ["sans", "sans-bold", "mono", "mono-bold"]],
])("a game that uses %s holds the faces %j", async (names, faces) => {
  const code = await bundleOf(names, `console.log(${names});`);
  const held = [SANS, SANS_BOLD, MONO, MONO_BOLD].filter((face) => code.includes(outlineOfG(face)));
  expect(held.map(({ name }) => name)).toEqual(faces);
});
