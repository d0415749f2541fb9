import { expect, test } from "vitest";
import { withSuggestion } from "../../playground/runner/names.ts";

test.each([
  ["solid", 'put quotes round it: "solid".'],
  ["Outline", 'put quotes round it: "outline".'],
  ["red", 'put quotes round it: "red".'],
  ["middle", 'put quotes round it: "middle".'],
  ["gold", 'Did you mean "GOLD"?'],
  ["BLUE", 'Did you mean "GLUE"?'],
  ["slid", 'Did you mean "slide"?'],
])("%s at the prompt is told: %s", async (name, advice) => {
  const evaluate = new Function("scope", `with (scope) ${name};`);
  const running = withSuggestion({ slide: 1, GOLD: 2, GLUE: 3 }, async (scope) => evaluate(scope));
  await expect(running).rejects.toThrow(advice);
});
