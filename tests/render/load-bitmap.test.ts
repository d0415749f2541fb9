import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createCanvas } from "@napi-rs/canvas";
import { afterAll, expect, onTestFinished, test } from "vitest";
import * as bb from "../../src/index.ts";
import { bmpOfFlag, SVG_FLAGS, turnedByExif } from "./picture-files.ts";

const FLAG = bb.beside(bb.square(8, "solid", "red"), bb.square(8, "solid", "blue"));
const PNG = Buffer.from(await bb.toPng(FLAG));
const folder = mkdtempSync(join(tmpdir(), "big-bang bitmaps #"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

test("a PNG loads from a path, a file URL and a data URL", async () => {
  const path = saved("flag.png", PNG);
  const addresses = [
    path,
    pathToFileURL(path),
    pathToFileURL(path).href,
    `data:image/png;base64,${PNG.toString("base64")}`,
  ];
  for (const address of addresses)
    expect(bb.sameImage(await bb.loadBitmap(address), FLAG)).toBe(true);
});

test("a PNG loads from a server, and a missing one names the address and the answer", async () => {
  const server = createServer((request, response) =>
    response.writeHead(request.url === "/flag.png" ? 200 : 404).end(PNG),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  const home = `http://127.0.0.1:${server.address().port}`;
  expect(bb.sameImage(await bb.loadBitmap(`${home}/flag.png`), FLAG)).toBe(true);
  await expect(bb.loadBitmap(`${home}/toad.png`)).rejects.toThrow(
    `cannot load "${home}/toad.png": the server answered 404`,
  );
});

test.each(["jpeg", "gif", "webp"])("a %s loads", async (format) => {
  const canvas = createCanvas(24, 10);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#f00" }).fillRect(0, 0, 24, 10);
  const image = await bb.loadBitmap(saved(`red.${format}`, await canvas.encode(format)));
  expect([bb.imageWidth(image), bb.imageHeight(image)]).toEqual([24, 10]);
  expect(bb.imageToColorList(image)[100].red).toBeGreaterThan(240);
});

test("a BMP loads, upright or upside down", async () => {
  for (const height of [8, -8])
    expect(bb.sameImage(await bb.loadBitmap(saved("flag.bmp", bmpOfFlag(height))), FLAG)).toBe(
      true,
    );
});

test.each(Object.keys(SVG_FLAGS))(
  "an SVG with %s loads, from a file or as Vite writes it",
  async (form) => {
    const text = SVG_FLAGS[form];
    for (const address of [
      saved("flag.svg", text),
      `data:image/svg+xml,${encodeURIComponent(text)}`,
    ])
      expect(bb.sameImage(await bb.loadBitmap(address), FLAG)).toBe(true);
  },
);

test("a photograph is turned as its camera says, and may have more after its end", async () => {
  const photo = turnedByExif(await createCanvas(24, 10).encode("jpeg"));
  const image = await bb.loadBitmap(
    saved("photo.jpg", Buffer.concat([photo, Buffer.from("a film")])),
  );
  expect([bb.imageWidth(image), bb.imageHeight(image)]).toEqual([10, 24]);
});

test("a file of any type is refused, wherever it is cut short", async () => {
  const canvas = createCanvas(64, 64);
  const context = canvas.getContext("2d");
  for (let n = 0; n < 99; n += 1)
    Object.assign(context, { fillStyle: `hsl(${n * 37}, 90%, 50%)` }).fillRect(
      (n * 29) % 64,
      (n * 11) % 64,
      9,
      7,
    );
  const files = await Promise.all(
    ["png", "jpeg", "gif", "webp"].map((type) => canvas.encode(type)),
  );
  for (const file of [
    ...files,
    turnedByExif(files[1]),
    bmpOfFlag(8),
    Buffer.from(SVG_FLAGS.pixels),
  ]) {
    for (const share of [0.5, 0.7, 0.9, 0.97]) {
      const loading = bb.loadBitmap(saved("cut", file.subarray(0, share * file.length)));
      await expect(loading).rejects.toThrow("the file is damaged or cut short");
    }
  }
});

test("a PNG keeps translucency", async () => {
  const glass = bb.circle(9, 100, "teal");
  expect(bb.sameImage(await bb.loadBitmap(saved("glass.png", await bb.toPng(glass))), glass)).toBe(
    true,
  );
});

test("a file that will not load is named, with the reason", async () => {
  const [vast, heavy] = [Buffer.from(PNG), saved("heavy.png", PNG)];
  vast.writeUInt32BE(2_000_000, 16);
  truncateSync(heavy, 65 * 2 ** 20);
  const reasons = [
    [join(folder, "absent.png"), "no such file"],
    [folder, "it is not a file"],
    [saved("page.png", "<!doctype html>"), "it is not a PNG, JPEG, GIF, WebP, BMP or SVG file"],
    [saved("page.svg", "<!doctype html><svg width='1' height='1'/>"), "it is not a PNG"],
    [saved("endless.svg", "<svg id='a'></svg>"), "has no width and height, and no viewBox"],
    [saved("stub.png", PNG.subarray(0, 12)), "the file is damaged or cut short"],
    [saved("half.png", PNG.subarray(0, 30)), "the file is damaged or cut short"],
    [saved("vast.png", vast), "2000000 × 8 is too many pixels"],
    [heavy, "it is larger than 64 MB"],
  ];
  for (const [address, reason] of reasons) {
    const error = await bb.loadBitmap(address).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(bb.BigBangError);
    expect(error.message).toContain(`loadBitmap: cannot load "${address}"`);
    expect(error.message).toContain(reason);
  }
});
