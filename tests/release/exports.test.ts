import preset from "big-bang-ts/eslint";
import manifest from "big-bang-ts/package.json" with { type: "json" };
import { expect, test } from "vitest";
import { RELEASED_NAMES } from "./release.ts";

test.each(RELEASED_NAMES)("%s has every name that it was released with", async (entry, names) => {
  const exported = await import(entry);
  expect(names.filter((name) => exported[name] === undefined)).toEqual([]);
});

test("big-bang-ts/vitest adds the released matchers", async () => {
  await import("big-bang-ts/vitest");
  expect(expect(0).toDrawLike).toBeTypeOf("function");
  expect(expect(0).toMatchImageSnapshot).toBeTypeOf("function");
});

test("the command is called big-bang", () => {
  expect(manifest.bin).toHaveProperty("big-bang");
});

test.each(["key-event", "purpose", "signature", "no-mutation", "no-hidden-input"])(
  "the ESLint preset defines recipe/%s, and turns it on",
  (rule) => {
    expect(preset.some(({ plugins }) => plugins?.recipe?.rules?.[rule])).toBe(true);
    expect(preset.map(({ rules }) => rules?.[`recipe/${rule}`])).toContain("error");
  },
);
