import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { writeOutput } from "../../src/tools/node/files.ts";
import { libraryManifest } from "../../src/tools/node/library.ts";
import { runCommand } from "../../src/tools/cli/run.ts";
import { importTool } from "../../src/tools/node/peers.ts";

const folder = mkdtempSync(join(tmpdir(), "big-bang-run-"));
const at = (name: string) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

mkdirSync(at("full"));
writeFileSync(at("full/essay.txt"), "mine");
writeFileSync(at("cut.json"), '{ "format": "big-bang-trace", "vers');
writeFileSync(
  at("good.json"),
  '{ "format": "big-bang-trace", "version": 1, "seed": 0, "events": [] }',
);
writeFileSync(at("huge.json"), "");
truncateSync(at("huge.json"), 60_000_000);

async function run(...words: string[]) {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    vi.spyOn(process[name], "write").mockImplementation((text) => Boolean((output[name] += text)));
  }
  return { status: await runCommand(words), ...output };
}

test("--version and --help succeed, for the command and for its parts", async () => {
  expect(await run("--version")).toMatchObject({
    status: 0,
    stdout: `${libraryManifest().version}\n`,
  });
  expect((await run("--help")).stdout).toMatch(/new <dir>.*dev .*build .*replay /s);
  expect(await run("replay", "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--gif"),
  });
});

test.each([
  [["biuld"], "unknown command 'biuld' (Did you mean build?)"],
  [["replay", "t.json", "--gfi", "a.gif"], "'--gfi'"],
  [["replay"], "'trace'"],
  [["new", "my", "game"], "too many arguments"],
  [["build"], "'--out <file>'"],
  [["build", "--out", "program.ts"], "--out: expects a name that ends in .html or .htm"],
  [
    ["build", "--out", at("a.html")],
    "program.ts: there is no such file. Go into your project's folder",
  ],
  [["build", at("full"), "--out", at("a.html")], "full: it is a folder, not a file"],
  [["dev", at("cut.json")], "cut.json: a program is a TypeScript or JavaScript file"],
  [["dev", "--port", "eighty"], "'--port <number>'"],
  [["new", at("full")], "full: the folder is not empty (it holds essay.txt)"],
  [["new", at("cut.json")], "cut.json: it is a file, not a folder"],
  [["replay", at("none.json")], "none.json: there is no such file"],
  [["replay", at("cut.json")], "cut.json was not opened: the file is not JSON, or is cut short"],
  [["replay", at("huge.json")], "huge.json: it is too large: 60 MB, and the limit is 50 MB"],
  [["replay", at("good.json"), "--program", at("no.ts")], "no.ts: there is no such file"],
  [
    ["replay", at("good.json"), "--png", at("good.json")],
    "--png: expects a name that ends in .png",
  ],
])("the mistake %j gets one line that names it", async (words, expected) => {
  const { status, stdout, stderr } = await run(...words);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^big-bang: [^\n]+\n$/);
  expect(stderr).toContain(expected);
});

test("a missing tool is named with the line that installs it, and no other error is disguised", async () => {
  const load = () => Promise.reject(new Error("Cannot find package 'other'"));
  await expect(importTool("no-such-tool", load)).rejects.toThrow(
    "npm install --save-dev no-such-tool@",
  );
  await expect(importTool("vite", load)).rejects.toThrow("Cannot find package 'other'");
});

test("an output makes its folders, replaces the old file, and leaves no draft", () => {
  for (const text of ["old", "new"]) writeOutput(at("a/b/c.txt"), text);
  expect(readFileSync(at("a/b/c.txt"), "utf8")).toBe("new");
  expect(() => writeOutput(at("a/b"), "")).toThrow("it is a folder, not a file");
  expect(readdirSync(at("a/b"))).toEqual(["c.txt"]);
});
