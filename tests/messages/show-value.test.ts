import fc from "fast-check";
import { expect, test } from "vitest";
import { nearestName } from "../../src/messages/nearest-name.ts";
import { showValue } from "../../src/messages/show-value.ts";

class Ball {
  x = 1;
}

test.each([
  ["5", '"5"'],
  [{ x: 1, tags: ["a"] }, '{ x: 1, tags: ["a"] }'],
  [new Ball(), "Ball { x: 1 }"],
  [new Map([["a", new Set([1])]]), 'Map {"a" => Set {1}}'],
  [Array.from({ length: 1000 }, (_, n) => n), "[0, 1, 2, 3, 4, 5, …]"],
  [Math.abs, "the function abs"],
])("a value is shown as it would be typed (%#)", (value, words) => {
  expect(showValue(value)).toBe(words);
});

test("a value that holds itself is cut short", () => {
  const loop: Record<string, unknown> = {};
  loop.next = loop;
  expect(showValue(loop)).toBe("{ next: { next: { … } } }");
});

test("anything at all can be shown", () => {
  const anything = fc.anything({
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withDate: true,
  });
  fc.assert(fc.property(anything, (value) => showValue(value).length > 0));
});

test("the nearest name forgives case and swapped letters, and does not guess wildly", () => {
  expect(nearestName("ontick", ["onKey", "onTick"])).toBe("onTick");
  expect(nearestName("bule", ["mule", "blue"])).toBe("blue");
  expect(nearestName("gravity", ["onKey", "onTick"])).toBeUndefined();
});
