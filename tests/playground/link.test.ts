import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { readShared, shareFragment } from "../../playground/work/link.ts";

const SAMPLE = readFileSync(new URL("../samples/playground-link-v1.txt", import.meta.url), "utf8");
const CODE = SAMPLE.trim().replace("#code=", "");
const PROJECT = {
  name: "Café ☕",
  files: { "program.ts": 'import "./ball.ts";\n', "ball.ts": "export const RADIUS = 8;\n" },
  sprites: { "dot.gif": "R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=" },
  lesson: "01-pictures",
};

const packed = (json: string) => `1.${gzipSync(json).toString("base64url")}`;
const refusal = async (code: string) => E.match(String, () => "opened")(await readShared(code));

test("a link of version 1 still opens", async () => {
  expect(await readShared(CODE)).toEqual(E.right(PROJECT));
});

test("a link says which rules are on, even one that only a later release knows", async () => {
  const project = { ...PROJECT, rules: ["purpose", "not-yet-written"] };
  expect(await readShared(shareFragment(project).slice(6))).toEqual(E.right(project));
});

test("any text comes back from a link as it went in", () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), async (text) => {
      fc.pre(!/\r|^\uFEFF/.test(text));
      const project = { name: "A", files: { "program.ts": text }, sprites: {} };
      expect(await readShared(shareFragment(project).slice(6))).toEqual(E.right(project));
    }),
  ));

test("code that was saved on Windows reads like any other", async () => {
  const files = { "program.ts": "\uFEFF1;\r\n2;\r\n" };
  const read = await readShared(packed(JSON.stringify({ ...PROJECT, files })));
  expect(read).toEqual(E.right({ ...PROJECT, files: { "program.ts": "1;\n2;\n" } }));
});

test("a link that mail has wrapped, or a sentence has ended, opens", async () => {
  expect(await readShared(`${CODE.replace(/.{70}/g, "$&\r\n ")}).`)).toEqual(E.right(PROJECT));
});

test("a link that is cut anywhere is called damaged", async () => {
  for (let length = 0; length < CODE.length - 1; length += 1) {
    expect(await refusal(CODE.slice(0, length))).toMatch(/^This link is damaged/);
  }
});

test("a link with one letter changed never opens as other code", async () => {
  for (let at = 2; at < CODE.length; at += 1) {
    const read = await readShared(
      CODE.slice(0, at) + (CODE[at] === "A" ? "B" : "A") + CODE.slice(at + 1),
    );
    if (E.isRight(read)) expect(read.right).toEqual(PROJECT);
    else expect(read.left).toMatch(/^This link is damaged/);
  }
});

test.each([
  ["of a later version", `2${CODE.slice(1)}`, /of version 2/],
  ["that unpacks to a great deal", packed(" ".repeat(50_000_000)), /too large to open/],
  ["that is very long", `1.${"A".repeat(2_000_000)}`, /too large to open/],
  [
    "of deep lists",
    packed("[".repeat(500_000) + "]".repeat(500_000)),
    /does not hold a program|damaged/,
  ],
  [
    "with no program.ts",
    packed(JSON.stringify({ ...PROJECT, files: {} })),
    /there is no program\.ts/,
  ],
  [
    "with a file outside its folder",
    packed(JSON.stringify({ ...PROJECT, files: { "program.ts": "", "../a.ts": "" } })),
    /\.\.\/a\.ts, that is not a name/,
  ],
  [
    "whose sprite is not base 64",
    packed(JSON.stringify({ ...PROJECT, sprites: { "a.png": '">' } })),
    /sprites\.a\.png, that is not base 64/,
  ],
])("a link %s is refused with the reason", async (_, code, reason) => {
  expect(await refusal(code)).toMatch(reason);
});

test("a project that no link could open is not shared", () => {
  const files = { "program.ts": "x".repeat(2_000_000) };
  expect(() => shareFragment({ ...PROJECT, files })).toThrow("too large to share");
});
