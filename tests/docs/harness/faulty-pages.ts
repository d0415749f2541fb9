const fenced = (info: string, ...lines: string[]) => ["```" + info, ...lines, "```", ""].join("\n");

function faulty(fault: string, line: number, words: string, text: string, extension = "md") {
  const path = `faulty/${fault.replaceAll(" ", "-")}.${extension}`;
  return { fault, path, text, complaint: new RegExp(`^${path}:${line}: .*${words}`) };
}

/** Pages with exactly one fault each, which show that the checks can fail. */
export const FAULTY_PAGES = [
  faulty("a type error", 3, "not assignable", fenced("ts", "", 'const n: number = "one";')),
  faulty("a missing import", 2, "Cannot find name", fenced("ts", "emptyScene(9, 9);")),
  faulty(
    "a failing test of the latest version of a file",
    8,
    "expected 2 to be 1",
    fenced("ts file=n.ts", "export const n = 1;") +
      fenced("ts file=n.ts", "export const n = 2;") +
      fenced(
        "ts",
        'import { expect, test } from "vitest";',
        'import { n } from "./n.ts";',
        'test("n is one", () => expect(n).toBe(1));',
      ),
  ),
  faulty(
    "a game that fails as it plays",
    2,
    "radius",
    fenced(
      "ts",
      'import { animate, circle } from "big-bang-ts";',
      'animate((t) => circle(20 - t, "solid", "red"));',
    ),
  ),
  faulty(
    "a game that fails in the debugger",
    2,
    "radius",
    fenced(
      "ts",
      'import { circle } from "big-bang-ts";',
      'import { debug } from "big-bang-ts/debugger";',
      'debug({ initial: 20, onTick: (r) => r - 1, toDraw: (r) => circle(r, "solid", "red") });',
    ),
  ),
  faulty(
    "a game that fails for its second player",
    2,
    "radius",
    fenced(
      "ts",
      'import { circle } from "big-bang-ts";',
      'import { playTogether } from "big-bang-ts/together";',
      'playTogether({ players: { min: 2, max: 2 }, initial: 1, toDraw: (r, p) => circle(r - p, "solid", "red") });',
    ),
  ),
  faulty(
    "a wrong example in a comment",
    4,
    "checkExpect",
    "/**\n * @example\n * ```ts\n * const text: Posn = posn(1, 2);\n * checkExpect(text.x, 2);\n * ```\n */",
    "ts",
  ),
  faulty(
    "a misquotation",
    7,
    "not in package.json",
    fenced("ts from=package.json", '"name": "big-bang-ts",', "// …", '"type": "module",') +
      fenced("ts from=package.json", '"name": "other",'),
  ),
  faulty("a missing picture", 2, "gone.png", "[here](../package.json)\n![a cat](gone.png)"),
  faulty("a missing heading", 3, "#two", "# One, `1`\n[one](#one-1)\n[two](#two)"),
];
