import { expect, test } from "vitest";
import {
  drop,
  evaluate,
  middlePixel,
  press,
  RED_DOT,
  textOf,
  typeAtEnd,
  usePlayground,
} from "./use-playground.ts";

const playground = usePlayground();

test("a type error is underlined, listed with its line, and goes when it is mended", async () => {
  const page = await playground.load(
    'import { circle } from "big-bang-ts";\n\ncircle("big", "solid", "red");',
  );
  await textOf(page, "#problems").toMatch(
    /program\.ts, line 3 This is of type string, where number is needed/,
  );
  await textOf(page, ".cm-lintRange-error").toBe('"big"');
  await page.locator(".cm-content").fill("const fine = 1;");
  await textOf(page, "#problem-count").toBe("No problems");
  expect(await page.locator(".cm-lintRange-error").count()).toBe(0);
});

test("a problem in another file is listed, and leads to that file's tab", async () => {
  const files = { "program.ts": 'import "./ball.ts";', "ball.ts": "\nexport const x: string = 1;" };
  const page = await playground.load({ files });
  await press(page, "ball.ts, line 2");
  await textOf(page, '#tabs [aria-current="true"]').toBe("ball.ts");
  await textOf(page, ".cm-lintRange-error").toBe("x");
});

test("completion offers a name that is not imported yet, explains it, and imports it", async () => {
  const page = await playground.load('import { circle } from "big-bang-ts";\n');
  await typeAtEnd(page, "isoscelesTri");
  await textOf(page, ".cm-completionInfo").toMatch(/isoscelesTriangle\(.*\): Image.*triangle/s);
  await page.getByRole("option", { name: /^isoscelesTriangle/ }).click();
  await textOf(page, ".cm-line").toContain(
    'import { circle, isoscelesTriangle } from "big-bang-ts";',
  );
});

test("completion knows a record's fields and a key's names", async () => {
  const page = await playground.load(
    'import type { KeyEvent } from "big-bang-ts";\nconst ball = { speed: 1 };\n',
  );
  await typeAtEnd(page, "ball.");
  await textOf(page, ".cm-completionLabel").toBe("speed");
  await typeAtEnd(page, 'speed;\nconst key: KeyEvent = "wheel-u');
  await textOf(page, ".cm-completionLabel").toContain("wheel-up");
});

test("hovering shows a function's type, its purpose and its example", async () => {
  const page = await playground.load('import { clamp } from "big-bang-ts";');
  await textOf(page, "#problem-count").toBe("No problems");
  await page.locator(".cm-line").getByText("clamp").hover();
  await textOf(page, ".card > code").toMatch(
    /^function clamp\(value: number, low: number, high: number\): number$/,
  );
  await textOf(page, ".card pre").toContain("checkExpect(clamp(");
  await textOf(page, ".card p").toMatch(/\w+ \w+/);
});

test("the parameter under the cursor is named", async () => {
  const page = await playground.load('import { clamp } from "big-bang-ts";\n');
  await typeAtEnd(page, "clamp(1, ");
  await textOf(page, "#hint b").toBe("low: number");
});

test("a forgotten import is mended by a button", async () => {
  const page = await playground.load('square(9, "solid", "red");');
  await press(page, "Import it");
  await textOf(page, ".cm-line").toContain('import { square } from "big-bang-ts";');
  await textOf(page, "#problem-count").toBe("No problems");
});

test("the library, its testing tools, fp-ts, Immer and fast-check have types and run", async () => {
  const page = await playground.load(`
    import { posn } from "big-bang-ts";
    import { realArbitrary } from "big-bang-ts/testing";
    import fc from "fast-check";
    import * as O from "fp-ts/lib/Option.js";
    import * as IOE from "fp-ts/lib/IOEither.js";
    import { pipe } from "fp-ts/function";
    import { produce } from "immer";
    pipe(O.some(2), O.map((n) => n * 3), O.getOrElse(() => 0));
    IOE.right(1)()._tag;
    produce(posn(1, 2), (draft) => void (draft.x = 5));
    fc.sample(realArbitrary(0, 1), 3).length;
    const wrong: O.Option<string> = O.some(1);`);
  await textOf(page, ".line").toBe('6\n"Right"\n{ x: 5, y: 2 }\n3');
  await textOf(page, "#problems li").toMatch(/^program\.ts, line 13 Type 'Option<number>'/);
  await textOf(page, "#problem-count").toBe("1 problem");
});

test("a file is added, imported, renamed, deleted and brought back", async () => {
  const page = await playground.load('import { SPEED } from "./ball.ts";\nSPEED;');
  await press(page, "New file");
  await page.getByLabel("Name", { exact: true }).fill("PROGRAM");
  await press(page, "Add the file");
  await textOf(page, "dialog .failed").toBe("There is already a file PROGRAM.ts.");
  await page.getByLabel("Name", { exact: true }).fill("ball");
  await press(page, "Add the file");
  await page.keyboard.insertText("export const SPEED = 7;");
  await press(page, "Run");
  await textOf(page, ".line").toBe("7");
  await press(page, "Rename or delete");
  await page.getByLabel("Name", { exact: true }).fill("bat.ts");
  await press(page, "Rename");
  await textOf(page, "#tabs button").toBe("program.ts\nbat.ts");
  await press(page, "Rename or delete");
  await press(page, "Delete bat.ts");
  await textOf(page, "#tabs button").toBe("program.ts");
  await press(page, "Undo");
  await textOf(page, ".cm-line").toBe("export const SPEED = 7;");
});

test("a data definition's template is added to its file, and compiles", async () => {
  const page = await playground.load('type Light = "red" | "green";');
  await press(page, "Template");
  await press(page, "Light");
  await textOf(page, ".cm-line").toMatch(/switch \(light\).*case "red":.*case "green":/s);
  await textOf(page, "#problem-count").toBe("No problems");
});

test("a dropped picture becomes a sprite, which a button puts in the code", async () => {
  const page = await playground.load("");
  await drop(page, { "red dot.gif": Buffer.from(RED_DOT, "base64") });
  await press(page, "Use it in the code");
  await press(page, "Run");
  await evaluate(page, "scale(20, RED_DOT)");
  expect(await middlePixel(page, "#log canvas")).toEqual([255, 0, 0, 255]);
  await textOf(page, "#problem-count").toBe("No problems");
});

test("an SVG is a sprite too, though the worker that runs the program cannot draw one", async () => {
  const page = await playground.load("");
  const svg = '<svg viewBox="0 0 20 20"><circle cx="10" cy="10" r="9" fill="#00f"/></svg>';
  await drop(page, { "dot.svg": Buffer.from(svg) });
  await press(page, "Use it in the code");
  await press(page, "Run");
  await evaluate(page, "DOT");
  expect(await middlePixel(page, "#log canvas")).toEqual([0, 0, 255, 255]);
});

test("a dropped file replaces nothing, and one that cannot be used is refused by name", async () => {
  const page = await playground.load("// mine");
  await drop(page, {
    "program.ts": Buffer.from("\uFEFF// theirs\r\n// too", "utf16le"),
    "fake.png": Buffer.from("not a picture"),
    "notes.docx": Buffer.from("words"),
    "huge.png": Buffer.alloc(2_000_001),
  });
  await textOf(page, "#notice span").toBe(
    "Added program-2.ts. fake.png was not added: it is not a PNG, JPEG, GIF, WebP, BMP or SVG file. " +
      "notes.docx was not added: it is not a PNG, JPEG, GIF, WebP, BMP, SVG, WAV, .ts or .json file. " +
      "huge.png was not added: it is over 2 MB.",
  );
  await textOf(page, ".cm-line").toBe("// theirs\n// too");
  await press(page, "program.ts");
  await textOf(page, ".cm-line").toBe("// mine");
  expect((await playground.shared()).errors).toEqual([]);
});
