import { readdirSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import { expect, test, vi } from "vitest";
import { tarballOf } from "../../src/tools/project/tar.ts";

test("equal files make equal tarballs, whenever they are packed", () => {
  const files = { "dist/a.js": Buffer.from("1;"), "empty.js": new Uint8Array() };
  const first = tarballOf(files);
  vi.setSystemTime(new Date(2040, 0, 1));
  const later = tarballOf(files);
  vi.useRealTimers();
  expect(later).toEqual(first);
  expect(parseTar(gunzipSync(first)).map(({ name, type, size }) => [name, type, size])).toEqual([
    ["package/dist/a.js", "file", 2],
    ["package/empty.js", "file", 0],
  ]);
});

test("the longest path in the library fits a tarball, which would cut it short", () => {
  const paths = readdirSync("src", { recursive: true }).map((path) => `package/dist/${path}.d.map`);
  expect(Math.max(...paths.map((path) => Buffer.byteLength(path)))).toBeLessThanOrEqual(100);
});
