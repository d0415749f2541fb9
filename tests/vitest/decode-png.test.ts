import { crc32, deflateSync } from "node:zlib";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { decodePng } from "../../src/tools/vitest/decode-png.ts";

const [WIDTH, HEIGHT] = [11, 9];
/** Each kind's number in a PNG's header, its samples to a pixel, and the depths that it may have. */
const KINDS = {
  grey: [0, 1, [1, 2, 4, 8, 16]],
  colour: [2, 3, [8, 16]],
  palette: [3, 1, [1, 2, 4, 8]],
  "grey and alpha": [4, 2, [8, 16]],
  "colour and alpha": [6, 4, [8, 16]],
};
/** The left, top and two steps of each pass of interlacing. */
const PASSES = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"];

const range = (from, to, by = 1) =>
  Array.from({ length: Math.ceil((to - from) / by) }, (_, n) => from + n * by);
const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");

function chunk(name, bytes) {
  const named = Buffer.concat([Buffer.from(name), Buffer.from(bytes)]);
  return Buffer.concat([word(bytes.length), named, word(crc32(named))]);
}

/** A PNG of scattered colours. Where it has no alpha, its first pixel's colour is transparent. */
function pngOf(kind, depth, isInterlaced) {
  const [type, channels] = KINDS[kind];
  const samplesAt = (x, y) =>
    range(0, channels).map((at) =>
      channels % 2 === 0 && at === channels - 1
        ? ((x + y) % 2) * (2 ** depth - 1)
        : (x * 7919 + y * 4099 + at * 20_011) % 2 ** depth,
    );
  const packed = (samples, bits) =>
    samples
      .map((sample) => sample.toString(2).padStart(bits, "0"))
      .join("")
      .match(/.{1,8}/g)
      .map((byte) => parseInt(byte.padEnd(8, "0"), 2));
  const rows = (isInterlaced ? PASSES : ["0011"]).flatMap((pass) => {
    const [left, top, across, down] = Array.from(pass, Number);
    const samplesIn = (y) => range(left, WIDTH, across).flatMap((x) => samplesAt(x, y));
    return range(top, HEIGHT, down).flatMap((y) => [0, ...packed(samplesIn(y), depth)]);
  });
  const palette = range(0, kind === "palette" ? 3 * 2 ** depth : 0).map((n) => (n * 37) % 256);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", [...word(WIDTH), ...word(HEIGHT), depth, type, 0, 0, Number(isInterlaced)]),
    ...(kind === "palette" ? [chunk("PLTE", palette), chunk("tRNS", [0])] : []),
    ...(["grey", "colour"].includes(kind) ? [chunk("tRNS", packed(samplesAt(0, 0), 16))] : []),
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND", []),
  ]);
}

const FORMS = Object.entries(KINDS).flatMap(([kind, [, , depths]]) =>
  depths.flatMap((depth) => [[kind, depth, false], ...(depth < 8 ? [] : [[kind, depth, true]])]),
);

test.each(FORMS)("%s of %i bits (interlaced: %s) reads as the canvas shows it", async (...form) => {
  const file = pngOf(...form);
  const context = createCanvas(WIDTH, HEIGHT).getContext("2d");
  context.drawImage(await loadImage(file), 0, 0);
  const shown = context.getImageData(0, 0, WIDTH, HEIGHT).data;
  const { data } = decodePng(file);
  const seen = [...data].map((byte, at) => (data[at | 3] === 0 ? 0 : byte));
  const errors = seen.map((byte, at) => Math.abs(byte - shown[at]));
  expect([data.length, data[3], shown.includes(255)]).toEqual([shown.length, 0, true]);
  expect(Math.max(...errors), "16 bits may be rounded or cut").toBeLessThanOrEqual(form[1] >> 4);
});

test("a file that would be misread is refused, with the reason", () => {
  const [vast, flipped] = [pngOf("grey", 8, false), pngOf("grey", 8, false)];
  vast.writeUInt32BE(2_000_000, 16);
  flipped[flipped.length - 17] ^= 1;
  expect(() => decodePng(vast)).toThrow("too many pixels");
  expect(() => decodePng(flipped)).toThrow("it is damaged or cut short");
  expect(() => decodePng(pngOf("colour", 8, false).subarray(0, 90))).toThrow("it is damaged");
  expect(() => decodePng(pngOf("palette", 4, true))).toThrow("Save it uninterlaced");
});
