import fc from "fast-check";
import { expect, test } from "vitest";
import { circle } from "../../src/index.ts";
import { literalOf } from "../../src/values/literal.ts";
import { print, printWorld, textOf } from "../../src/values/print.ts";

const DOT = circle(1, "solid", "red");
class Ship {
  fuel = 1;
}

test("a printed record keeps its fields apart, and its images as images", () => {
  expect(print({ dot: DOT, path: [1] })).toEqual({
    isWhole: true,
    printed: {
      open: "{ ",
      items: [
        ["dot: ", DOT],
        ["path: ", { open: "[", items: [["1"]], close: "]" }],
      ],
      close: " }",
    },
  });
});

test.each([
  [new Map([["a", new Set([1])]]), 'new Map([["a", new Set([1])]])', 'Map {"a" => Set {1}}'],
  [{ "a-b": {} }, '{ "a-b": {} }', "{ a-b: {} }"],
  [new Ship(), "Ship { fuel: 1 }", "Ship { fuel: 1 }"],
  [new Uint8Array([1, 2]), "Uint8Array [1, 2]", "Uint8Array [1, 2]"],
  [[/a/g, new Error("no")], "[/a/g, Error: no]", "[/a/g, Error: no]"],
])("%o is printed as %s, and in a console as %s", (value, plain, inConsole) => {
  expect(printWorld(value)).toBe(plain);
  expect(textOf(print(value, { notation: "console" }).printed)).toBe(inConsole);
});

test("a value that shares its parts is cut short, and says so", () => {
  const vast = Array(30)
    .fill(0)
    .reduce((half) => [half, half], 0);
  const { printed, isWhole } = print(vast, { mostValues: 100 });
  expect(isWhole).toBe(false);
  expect(textOf(printed, Infinity).length).toBeLessThan(1000);
});

test("the code for a value rebuilds it", () => {
  const values = fc.anything({
    maxDepth: 3,
    maxKeys: 3,
    withMap: true,
    withSet: true,
    withDate: true,
    withBigInt: true,
  });
  fc.assert(
    fc.property(values, (value) => {
      expect(new Function(`return (${literalOf(value, "value")})`)()).toEqual(value);
    }),
  );
});

test("an expectation passes over classes and images, which a value cannot hold", () => {
  const world = { ship: new Ship(), dot: DOT };
  expect(literalOf(world, "expectation")).toBe("{ ship: { fuel: 1 }, dot: expect.anything() }");
  expect([literalOf([new Ship()], "value"), literalOf([DOT], "value")]).toEqual([
    undefined,
    undefined,
  ]);
});

test("there is no code for what toEqual would not accept, or nobody would read", () => {
  const nested = (depth) =>
    Array(depth)
      .fill(0)
      .reduce((inner) => [inner], 0);
  const ring = { next: {} };
  ring.next = ring;
  for (const world of [
    DOT,
    new Set([DOT]),
    [Math.max],
    [/a/],
    ring,
    nested(13),
    Array(1500).fill(0),
  ]) {
    expect(literalOf(world, "expectation")).toBeUndefined();
  }
  for (const world of [nested(12), Array(1499).fill(0)]) {
    expect(literalOf(world, "expectation")).toContain("0");
  }
});
