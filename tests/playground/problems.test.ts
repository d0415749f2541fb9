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
