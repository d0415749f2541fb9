import { describe, expect, test } from "vitest";
import { difference } from "../../scripts/oracle/compare.ts";
import { evaluate } from "../../scripts/oracle/expression.ts";
import names from "../../scripts/oracle/names.json" with { type: "json" };
import * as library from "../../src/index.ts";
import { readCases } from "./cases.ts";

const CASES = readCases("image-cases.jsonl");

test("every function of 2htdp/image has a name here", () => {
  expect(Object.values(names).filter((name) => !(name in library))).toEqual([]);
});

describe("the library draws what Racket drew", () => {
  test.each([...CASES, ...readCases("image-edge-cases.jsonl")])("for $id", async (drawn) => {
    expect(await difference(evaluate(drawn.expr), drawn)).toBeUndefined();
  });
});

test("the comparison notices a wrong size, colour or shape", async () => {
  const [maroonCircle] = CASES;
  expect(await difference(library.circle(23, "solid", "maroon"), maroonCircle)).toMatch(/size/);
  expect(await difference(library.circle(22, "solid", "navy"), maroonCircle)).toMatch(/pixels/);
  expect(await difference(library.square(44, "solid", "maroon"), maroonCircle)).toMatch(/pixels/);
});
