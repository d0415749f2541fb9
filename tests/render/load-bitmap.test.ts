import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createCanvas } from "@napi-rs/canvas";
import { afterAll, expect, onTestFinished, test } from "vitest";
import * as bb from "../../src/index.ts";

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

test.each(["jpeg", "gif"])("a %s loads", async (format) => {
  const canvas = createCanvas(24, 10);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#f00" }).fillRect(0, 0, 24, 10);
  const image = await bb.loadBitmap(saved(`red.${format}`, await canvas.encode(format)));
  expect([bb.imageWidth(image), bb.imageHeight(image)]).toEqual([24, 10]);
  expect(bb.imageToColorList(image)[100].red).toBeGreaterThan(240);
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
    [saved("page.png", "<!doctype html>"), "it is not a PNG, JPEG or GIF file"],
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
