import { readFileSync } from "node:fs";
import {
  BigBangError,
  checkExpect,
  fadeOut,
  inOrder,
  isEqual,
  loadSound,
  noise,
} from "big-bang-ts";
import { parseTrace, serializeTrace, slide, soundDuration, tone, toWav } from "big-bang-ts";
import { transpose } from "big-bang-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { samplesOf, strengthAt } from "./listen.ts";
import { addressOf, chunk, format, riff, samples, wav } from "./wav-files.ts";

const load = (file) => loadSound(addressOf(file));
const [FORMAT, SAMPLES] = [format({}), samples({})];
const DATA = chunk("data", SAMPLES);
const ODD = Buffer.from("INFOabc");

test.each([
  { bits: 8, rate: 11_025 },
  { bits: 8, rate: 8000, channels: 2 },
  { bits: 16, rate: 22_050, channels: 2 },
  { bits: 24, rate: 96_000, channels: 2 },
  { bits: 24, rate: 48_000, channels: 6, isExtensible: true },
  { bits: 32, rate: 192_000 },
  { bits: 32, tag: 3, channels: 2 },
  { bits: 32, tag: 3, isExtensible: true },
  { bits: 64, tag: 3, rate: 37_800 },
])("a file of %j keeps its length and pitch, with its channels mixed", async (kind) => {
  const sound = await load(wav(kind));
  expect(soundDuration(sound)).toBeCloseTo(0.1, 3);
  expect(strengthAt(samplesOf(sound), 500) * (kind.channels ?? 1)).toBeCloseTo(0.5, 1.7);
});

test.each([
  [
    "chunks before and after",
    riff(chunk("JUNK", Buffer.alloc(28)), FORMAT, DATA, chunk("id3 ", ODD)),
  ],
  ["a chunk of an odd size", riff(FORMAT, chunk("LIST", ODD), DATA)],
  ["an odd chunk with no padding", riff(FORMAT, chunk("LIST", ODD, { isPadded: false }), DATA)],
  ["its format last", riff(DATA, FORMAT)],
  ["no size, as from a pipe", riff(FORMAT, chunk("data", SAMPLES, { size: 0xffff_ffff }))],
  ["a size of zero", riff(FORMAT, chunk("data", SAMPLES, { size: 0 }))],
  ["its header counted in", riff(FORMAT, chunk("data", SAMPLES, { size: SAMPLES.length + 44 }))],
])("a file with %s is the same sound as a clean one", async (_, file) => {
  checkExpect(await load(file), await load(wav()));
});

test("what toWav writes loads, and is written again within one step of 16 bits", async () => {
  const sound = inOrder(slide("C4", "C6", 0.05, "sawtooth"), noise(0.05));
  const [first, second] = [sound, await load(toWav(sound))].map(samplesOf);
  expect(second).toHaveLength(first.length);
  expect(Math.max(...first.map((it, at) => Math.abs(it - second[at])))).toBeLessThanOrEqual(
    2 ** -15,
  );
});

test("a recording is transposed and faded like any sound, and differs from another", async () => {
  const sound = await load(wav());
  expect(strengthAt(samplesOf(transpose(12, sound)).slice(0, 2400), 1000)).toBeCloseTo(0.5, 2);
  expect(strengthAt(samplesOf(transpose(-12, sound)), 250)).toBeCloseTo(0.5, 1);
  expect(strengthAt(samplesOf(fadeOut(sound)), 500)).toBeCloseTo(0.25, 2);
  expect(isEqual(sound, await load(wav({ channels: 2 })))).toBe(false);
});

test.each([
  [Buffer.from("ID3\x04 and an MP3's frames"), "it is not a WAV file. To make one, open it in"],
  [Buffer.from("OggS"), 'export it as WAV, or run ffmpeg -i "YOUR-FILE" "YOUR-FILE.wav"'],
  [Buffer.alloc(0), "it is not a WAV file"],
  [wav().subarray(0, 3000), "it is damaged: it is cut short"],
  [wav().subarray(0, 30), "it is damaged: a part of it is missing"],
  [riff(format({ channels: 0 }), DATA), "it is damaged: its header makes no sense"],
  [riff(format({ rate: 0 }), DATA), "it is damaged: its header makes no sense"],
  [riff(format({ tag: 0x55 }), DATA), "it is not a plain WAV file. To make one"],
  [riff(FORMAT, chunk("data", Buffer.alloc(0))), "it holds no sound"],
  [riff(format({ rate: 10 }), DATA), "it lasts 441 seconds, and the limit is 300"],
])("bad file %# is refused with its cause", async (file, words) => {
  await expect(load(file)).rejects.toThrow(words);
});

test("a file that is not there is named", async () => {
  await expect(loadSound("no-such.wav")).rejects.toThrow(/^loadSound: cannot load "no-such.wav": /);
  await expect(loadSound(7)).rejects.toThrow("loadSound: expects a string or a URL");
});

test("whatever happens to a header, the file is refused or is a sound that can be played", async () => {
  const damage = fc.array(fc.tuple(fc.nat(43), fc.nat(255)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const file = riff(FORMAT, chunk("data", SAMPLES.subarray(0, 200)));
      for (const [at, byte] of changes) file[at] = byte;
      const result = await load(file).then(toWav, (error) => error);
      expect(result instanceof BigBangError || result.length >= 44).toBe(true);
      expect(result.cause?.name ?? "Error").toBe("Error");
    }),
    { numRuns: 300 },
  );
});

const STORED = readFileSync(new URL("../samples/trace-v1-sound.json", import.meta.url), "utf8");

test("a stored trace that starts from sounds opens whole", async () => {
  const click = await load(riff(format({ rate: 8000 }), chunk("data", SAMPLES.subarray(0, 16))));
  const from = {
    tune: fadeOut(inOrder(tone("C4", 0.5, "square"), click, transpose(-3, noise(1)))),
  };
  const restored = parseTrace(STORED).right.from;
  checkExpect(restored, from);
  expect(Buffer.compare(toWav(restored.tune), toWav(from.tune))).toBe(0);
  checkExpect(parseTrace(serializeTrace({ seed: 0, events: [], from })).right.from, from);
});

test.each([
  ["square", "squire"],
  ['start\\":0', 'start\\":99999'],
  ['volume\\":1', 'volume\\":-1'],
  ["==", "?"],
])("a stored sound whose %s has become %s is refused", (was, is) => {
  expect(parseTrace(STORED.replace(was, is)).left.message).toContain("sound is damaged");
});
