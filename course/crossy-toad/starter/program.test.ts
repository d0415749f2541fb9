import { centerOf, findLabeled, posn } from "big-bang-ts";
import { expect, test } from "vitest";
import { draw } from "./program.ts";

test("the toad is drawn centred on its place", () => {
  const toads = findLabeled(draw({ toad: posn(400, 450) }), "toad");
  expect(toads.map(centerOf)).toEqual([posn(400, 450)]);
});
