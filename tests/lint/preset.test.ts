import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ESLint } from "eslint";
import { afterAll, describe, expect, test } from "vitest";
import preset from "../../src/tools/lint/index.ts";

// A folder with no tsconfig and nothing installed.
const folder = mkdtempSync(join(tmpdir(), "big-bang-lint-"));
const eslint = new ESLint({ cwd: folder, overrideConfigFile: true, overrideConfig: preset });
afterAll(() => rmSync(folder, { recursive: true }));

async function complaints(code: string, filePath = "program.ts") {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message);
}

const inTick = (body: string) => `
  import { update, update as edit, type Draft } from "big-bang-ts";
  interface Brick { health: number }
  interface World { x: number; bricks: Brick[]; seen: Set<number>; ages: Map<string, number>; name: string }
  /** Moves on. */
  export function tick(world: World, n: number): unknown { ${body} }`;

describe("it refuses, naming the step of the recipe,", () => {
  test.each([
    ["function f(): void {}", /^Step 2 \(purpose\): say what f computes/],
    ["export const f = (): void => {};", /^Step 2 \(purpose\)/],
    ["const A = 1; // a size\nfunction f(): void {}", /^Step 2 \(purpose\)/],
    ["// Helpers\n\nfunction f(): void {}", /^Step 2 \(purpose\)/],
    ["/** */\nexport default function (): void {}", /^Step 2 \(purpose\)/],
    ["// TODO\nfunction f(): void {}", /^Step 2 \(purpose\)/],
    ["/** One. */ function f() { return 1; }", /^Step 2 \(signature\): .* f returns/],
    ["/** Itself. */ const f = (n): number => n;", /^Step 2 \(signature\): .* data n is/],
    ["type World = any;", /^Step 1 \(data definition\)/],
    ["/** Steers. */ function f(x: 1, key: string): 1 { return x; }", /^Step 2.*key: KeyEvent/],
    [
      "/** Steers. */ function f(x: 1, k: string): 1 { return x; } go({ onKey: f });",
      /k: KeyEvent/,
    ],
    ["go({ onRelease: (x, key: string) => x });", /key: KeyEvent/],
    ["const luck = Math.random();", /^Step 3 \(examples\): Math.random .* withRandom/],
    ['const luck = window.Math["random"];', /Math.random/],
    ["const { random } = Math;", /Math.random/],
    ["const now = Date.now();", /^Step 3 \(examples\): Date .* Count ticks/],
    ["const now = new Date();", /Date/],
    ["const now = globalThis.performance.now();", /performance.now/],
    ["let score = 0; score += 1;", /^Step 5 \(definition\): use const, not let/],
    ["var score = 0;", /not var/],
  ])("%s", async (code, message) => {
    expect(await complaints(code)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ["n += 1;", "gives n another value"],
    ["world.x = 1;", "{ ...world"],
    ["world.bricks[0]!.health--;", "{ ...world"],
    ["delete world.x;", "{ ...world"],
    ["[world.x] = [1];", "{ ...world"],
    ["world.bricks.push({ health: 1 });", "[...list, item]"],
    ["world.bricks.sort().length;", "[...list].sort"],
    ["world.seen.add(1);", "new Set"],
    ['world.ages.delete("a");', "update("],
    ["Object.assign(world, { x: 1 });", "...changes"],
    ["world.bricks.forEach((brick) => (brick.health = 0));", "already exists"],
    ["world.bricks.filter(Boolean)[0].health = 0;", "already exists"],
    ["update(world, (draft) => { world.x = draft.x; });", "already exists"],
    ["const draft = world; draft.x = 1;", "already exists"],
  ])("%s", async (body, words) => {
    expect(await complaints(inTick(body))).toEqual([expect.stringContaining(words)]);
  });
});

describe("it allows", () => {
  test.each([
    "// Doubles.\nconst f = (n: number): number => 2 * n;",
    "/** Doubles. */\n// prettier-ignore\nexport function f(n = 1): number { return 2 * n; }",
    "/** Doubles. */ const f: (n: number) => number = (n) => 2 * n;",
    "/** Echoes. */ function f(n: 1): 1; function f(n: 2): 2; function f(n: number): number { return n; }",
    "go({ onTick: (y) => y + 2, onKey: (y, key) => y, toDraw(y) { return y; } });",
    "interface Date { day: number } const due: Date = { day: Math.floor(1.5) };",
    "const sums = { add: (n: number) => n, sort: () => 1 }; sums.add(sums.sort());",
  ])("%s", async (code) => {
    expect(await complaints(code)).toEqual([]);
  });

  test.each([
    "update(world, (d) => (d.x += 1));",
    "edit(world, (d) => { d.bricks.push({ health: 1 }); d.seen.add(1); });",
    "update(world, (d) => { for (const brick of d.bricks) brick.health -= 1; });",
    "update(world, (d) => d.bricks.forEach((brick) => brick.health--));",
    "update(world, ({ bricks }) => { const hit = bricks.find(Boolean); if (hit) hit.health = 0; });",
    "const hurt = (brick: Draft<Brick>) => { brick.health -= 1; };",
    "[...world.bricks].sort().reverse();",
    'world.name.split("").reverse();',
    "Array(3).fill(0); new Array(3).fill(0);",
    'new Map(world.ages).set("a", 1).set("b", 2);',
    "Object.assign({}, world);",
    "for (const brick of world.bricks) if (brick.health > 0) return brick;",
  ])("%s", async (body) => {
    expect(await complaints(inTick(body))).toEqual([]);
  });
});

test("a test file needs no recipe, but must be repeatable", async () => {
  const code = "function make(key: string) { let n = 0; n++; return Math.random(); }";
  expect(await complaints(code, "program.test.ts")).toEqual([expect.stringMatching(/^Step 3/)]);
});

test("it follows types into other files, as they are now", async () => {
  const code = 'import { things } from "./things.ts"; things.reverse();';
  writeFileSync(join(folder, "things.ts"), "export const things = [1];");
  expect(await complaints(code)).toHaveLength(1);
  writeFileSync(join(folder, "things.ts"), "export const things = { reverse: () => 1 };");
  expect(await complaints(code)).toEqual([]);
});

test("a file with a byte-order mark and CRLF reads like a clean one", async () => {
  const code = "\uFEFF// Empties.\r\nfunction f(list: 1[]): void {\r\n  list.pop();\r\n}\r\n";
  expect(await complaints(code)).toEqual([expect.stringContaining("list.slice(0, -1)")]);
});

test("a syntax error is reported as one", async () => {
  expect(await complaints("function f( {")).toEqual([expect.stringMatching(/^Parsing error/)]);
});
