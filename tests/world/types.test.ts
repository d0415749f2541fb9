import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");

const PRELUDE = `
import { bigBang, checkExpect, emptyScene, update, type Image, type KeyEvent } from "big-bang-ts";
interface Brick { readonly hp: number; readonly tags: readonly string[] }
interface World {
  readonly x: number; readonly art: Image; readonly pair: readonly [number, string];
  readonly bricks: readonly Brick[]; readonly byName: ReadonlyMap<string, Brick>; readonly seen: ReadonlySet<number>;
}
declare const w: World, brick: Brick, key: KeyEvent, score: (world: World) => number;
`;

const COMPILES = [
  "update(w, (d) => (d.x += 1))",
  "update(w, (d) => { d.bricks = w.bricks; d.bricks = d.bricks.filter((b) => b.hp > 0); d.bricks = []; })",
  "update(w, (d) => { d.bricks.push(brick); d.bricks[0] = brick; d.bricks.sort((a, b) => a.hp - b.hp); })",
  'update(w, (d) => { for (const b of d.bricks) { b.hp -= 1; b.tags.push("hit"); } })',
  'update(w, (d) => { d.byName.set("a", brick); d.byName = w.byName; d.seen.add(1); d.seen = w.seen; })',
  "update(w, (d) => { d.pair[0] = score(d); d.pair = w.pair; d.art = w.art; })",
  'key === "left" || key === "f12" || key === "\\\\" || key === "\\u007F" || key === "wheel-up"',
  'bigBang({ initial: 0, onKey: (y, k) => (k === "up" ? y - 1 : y), toDraw: () => emptyScene(9, 9) })',
  'bigBang({ initial: 0, toDraw: () => emptyScene(9, 9) }, { parent: document.getElementById("game") })',
];

const REFUSED = [
  "update(w, (d) => ({ ...d }))",
  "update(w, (d) => d.bricks.push(3))",
  "w.bricks.push(brick)",
  'key === "ArrowLeft"',
  'checkExpect(w.x, "1")',
  "w.art.width",
];

test("the compiler accepts what a student should write, and refuses the traps", () => {
  const path = join(ROOT, "tests/world/imaginary.ts");
  const statements = [...COMPILES, ...REFUSED];
  const source = ts.createSourceFile(
    path,
    `${statements.join(";\n")};\n${PRELUDE}`,
    ts.ScriptTarget.ES2022,
  );
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, types: [] },
    ROOT,
  );
  const files = ts.createCompilerHost(options);
  const program = ts.createProgram([path], options, {
    ...files,
    getSourceFile: (name, ...rest) =>
      name === source.fileName ? source : files.getSourceFile(name, ...rest),
  });
  const lines = program
    .getSemanticDiagnostics(source)
    .map(({ start = 0 }) => source.getLineAndCharacterOfPosition(start).line);
  expect([...new Set(lines)].map((line) => statements[line])).toEqual(REFUSED);
});
