import { expect, test } from "vitest";
import { compile } from "../../playground/language/compile.ts";

const PROGRAM = `function fall(y: number): number {
  if (y > 9) {
    return 0;
  }
  return y + 1;
}
function name(n: number): string {
  switch (n) {
    default:
      return "many";
  }
}
fall(0);`.split("\n");

test.each([
  [4, 2],
  [6, 1],
  [11, 8],
  [12, 7],
])("without the } of line %i, the { of line %i is blamed", (missing, line) => {
  for (const ending of ["\n", "\r\n"]) {
    const text = PROGRAM.filter((_, index) => index + 1 !== missing).join(ending);
    const { problem } = compile("program.ts", text);
    expect(problem).toMatchObject({ line, message: expect.stringContaining("never closed") });
    expect(text.slice(problem.from, problem.to)).toBe("{");
  }
});

// Each ‹bracket› is left out in its turn.
const MARKED = `import { above, bigBang, text ‹}› from "big-bang-ts";
const LABELS = ["(", \`\${1} }\`, /[{]/.source‹]›; // :)
function draw(y: number‹)›: Image ‹{›
  if (y > 9‹)› ‹{›
    return text(String(y‹)›, 9, "red"‹)›;
  } else ‹{›
    const top = text("a", 9, "red"‹)›

    // and the rest
    return above(
      text("b", 9, "red"‹)›,
      top,
    ‹)›;
  }
}
function name(n: number): string ‹{›
  switch ‹(›n) ‹{›
    default:
      return "many";
  }
}
bigBang(‹{›
  initial: 0,
  toDraw: (y) => draw(Math.abs(y)‹)›,
}‹)›;
draw(0);`;

const unmarked = (text: string) => text.replace(/[‹›]/g, "");

test.each(
  [...MARKED.matchAll(/‹(.)›/g)].map(({ 1: bracket, index }) => ({
    bracket,
    line: MARKED.slice(0, index).split("\n").length,
    text: unmarked(MARKED.slice(0, index) + MARKED.slice(index + 3)),
  })),
)("without the $bracket of line $line, that line is blamed", ({ bracket, line, text }) => {
  for (const ending of ["\n", "\r\n"]) {
    const { problem } = compile("program.ts", text.replaceAll("\n", ending));
    expect(problem).toMatchObject({ line, message: expect.stringContaining(` ${bracket} `) });
  }
});

test("a } too many is blamed, and not a line that lacks nothing", () => {
  const { problem } = compile("program.ts", PROGRAM.toSpliced(6, 0, "}").join("\n"));
  expect([6, 7]).toContain(problem.line);
  expect(problem.message).toMatch(/This \} has no \{ .* delete this/);
});
