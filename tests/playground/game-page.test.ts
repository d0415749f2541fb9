import { expect, test } from "vitest";
import { inlineScript } from "../../playground/download/game-page.ts";

test("an inlined script means what it did, and holds nothing that HTML would change", () => {
  const text = "</SCRIPT> <!-- \u000000";
  const inlined = inlineScript(`"${text}"`);
  expect(["</SCRIPT", "<!--", "\0"].filter((trap) => inlined.includes(trap))).toEqual([]);
  expect((0, eval)(inlined)).toBe(text);
});
