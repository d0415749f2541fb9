import { expect, test } from "vitest";
import { bundleOf } from "../render/bundle-of.ts";

/** Words that no minifier can rewrite, from the synthesiser, the speaker and the file reader. */
const PARTS = { synthesiser: "sawtooth", speaker: "AudioContext", reader: "WAV" };

test.each([
  ["bigBang, text, checkExpect, isEqual, serializeTrace", []],
  ["bigBang, silence", ["synthesiser", "speaker"]],
  ["bigBang, loadSound", ["synthesiser", "speaker", "reader"]],
])("a game that uses %s holds %j", async (names, parts) => {
  const code = await bundleOf(names, `console.log(${names});`);
  expect(Object.keys(PARTS).filter((part) => code.includes(PARTS[part]))).toEqual(parts);
});
