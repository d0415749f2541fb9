import { expect, test } from "vitest";
import { unfolded } from "./unfolded.ts";

test("a list 50,000 deep and a world that holds itself unfold one level at a time", () => {
  const deep = (end: number) =>
    Array(50_000)
      .fill(0)
      .reduce((rest) => ({ rest }), { end });
  expect(unfolded(deep(1), deep(2), 20).length).toBeLessThan(30);
  const ring = () => {
    const world = { self: undefined };
    return Object.assign(world, { self: world });
  };
  expect(unfolded(ring(), ring(), 5).map((row) => row.change)).toEqual(Array(7).fill(undefined));
});
