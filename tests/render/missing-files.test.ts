import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { loadBitmap, loadSound } from "../../src/index.ts";
import { servePages } from "../support/serve-pages.ts";

const folder = mkdtempSync(join(tmpdir(), "big-bang files "));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, "sounds"));
const NAMES = [
  "jump.wav",
  "jump.png",
  "toad.png.png",
  "coin.ts",
  "Über & out+.mp3",
  "$(x).ogg",
  "tune.mp3",
];
for (const name of NAMES) writeFileSync(join(folder, name), "ID3");

const CHECK = "Check its spelling, capitals and ending, and that the file is in that folder.";

test.each([
  [loadSound, "jmup.wav", `there is no such file in ${folder}. Did you mean "jump.wav"?`],
  [loadBitmap, "jumps.png", 'Did you mean "jump.png"?'],
  [loadBitmap, "jump.jpg", 'Did you mean "jump.png"?'],
  [loadBitmap, "toad.png", 'Did you mean "toad.png.png"?'],
  [loadSound, "tune.wav", 'Did you mean "tune.mp3"?'],
  [loadSound, "coin.wav", `there is no such file in ${folder}. ${CHECK}`],
  [loadSound, "sound/a/b.wav", `there is no folder "sound" in ${folder}. Did you mean "sounds"?`],
  [loadSound, "Über & out+.mp3", 'ffmpeg -i "Über & out+.mp3" "Über & out+.wav"'],
  [loadSound, "jump.wav", 'ffmpeg -i "jump.wav" "jump-plain.wav"'],
  [loadSound, "$(x).ogg", 'ffmpeg -i "YOUR-FILE" "YOUR-FILE.wav"'],
])("%o of %s, by path or by URL, says what to do next", async (load, name, words) => {
  await expect(load(join(folder, name))).rejects.toThrow(words);
  await expect(load(pathToFileURL(join(folder, name)))).rejects.toThrow(words);
});

test.each([loadBitmap, loadSound])("%o says what to do about a 404, or no answer", async (load) => {
  const site = await servePages({});
  await expect(load(`${site.url}a`)).rejects.toThrow(`404, so there is no such file. ${CHECK}`);
  await site.close();
  await expect(load(`${site.url}a`)).rejects.toThrow("could not be fetched. Check the address.");
});

test.each([loadBitmap, loadSound])(
  "%o shows a data URL's type, and a long path's end",
  async (load) => {
    const data = `data:audio/mpeg;base64,${"A".repeat(400)}`;
    await expect(load(data)).rejects.toThrow('cannot load "data:audio/mpeg;base64,…": it is not a');
    await expect(load(join(folder, "far/".repeat(60), "end"))).rejects.toThrow(/"….*far.end": /);
  },
);
