import { expect, test } from "vitest";
import { holdKey, isCharacter, isHeld, noKeys, releaseKey } from "big-bang-ts";

test("a character is what a text editor should insert", () => {
  expect(["a", " ", "é", "e\u0301", "あ", "😀"].filter((key) => !isCharacter(key))).toEqual([]);
  expect(["left", "\r", "\t", "\b", "\u007F", "f1", ""].filter(isCharacter)).toEqual([]);
});

test("a key that repeats is held once, and one release ends it", () => {
  const held = holdKey(holdKey(holdKey(noKeys, "left"), "up"), "left");
  expect(held).toEqual(["left", "up"]);
  expect(isHeld(releaseKey(held, "left"), "left")).toBe(false);
  expect(releaseKey(held, "a")).toBe(held);
});
