import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "big-bang-ts/package.json" with { type: "json" };
import { afterAll, expect, test } from "vitest";
import { RELEASED_NAMES, samplePath } from "./release.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "big-bang-release-"));
afterAll(() => rmSync(folder, { recursive: true }));

function node(words: string[], cwd: string) {
  return spawnSync(process.execPath, words, { cwd, encoding: "utf8", timeout: 120_000 });
}

const bigBang = (...words: string[]) =>
  node([join(ROOT, manifest.bin["big-bang"]), ...words], folder);

test.each(RELEASED_NAMES.filter(([, names]) => names.length > 0))(
  "in plain Node, %s has every name that it was released with",
  (entry, names) => {
    const script = `console.log(Object.keys(await import("${entry}")).join("\\n"))`;
    const { stdout } = node(["--input-type=module", "--eval", script], ROOT);
    expect(stdout.split("\n")).toEqual(expect.arrayContaining(names));
  },
);

// A command that looks for the right file has understood its whole line.
test.each([
  ["dev", "program.ts"],
  ["dev absent.ts --port 4321", "absent.ts"],
  ["build --out game.html", "program.ts"],
  ["build absent.ts --out game.html", "absent.ts"],
  ["replay absent.json", "absent.json"],
  ["template absent.ts World", "absent.ts"],
  ["grade absent class --out marks", "absent"],
  ["grade absent class --out marks --visible", "absent"],
  ["gradescope absent --out autograder.zip", "absent"],
])("in an empty folder, big-bang %s gets as far as looking for %s", (line, file) => {
  const { status, stderr } = bigBang(...line.split(" "));
  expect(stderr).toContain(file);
  expect(stderr).not.toMatch(/unknown (option|command)|too many|required/);
  expect(status).toBe(1);
});

test("big-bang new makes a project", () => {
  expect(bigBang("new", "game").status).toBe(0);
  expect(existsSync(join(folder, "game/program.ts"))).toBe(true);
});

test("big-bang replay takes --program, --png and --gif", () => {
  const trace = samplePath("breakout.trace.json");
  const flags = ["--program", samplePath("breakout/program.ts"), "--png", "a.png"];
  expect(bigBang("replay", trace, ...flags)).toMatchObject({ status: 0, stderr: "" });
  expect(existsSync(join(folder, "a.png"))).toBe(true);
  expect(bigBang("replay", "absent.json", "--gif", "a.gif").stderr).toContain("absent.json");
});

test.each(["-v", "--version"])("big-bang %s prints the version", (flag) => {
  expect(bigBang(flag).stdout.trim()).toBe(manifest.version);
});

test.each(["-h", "--help", "help", "help grade", "grade --help"])("big-bang %s helps", (line) => {
  expect(bigBang(...line.split(" "))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("grade"),
  });
});
