import { findLabeled, imageWidth, textsOf } from "big-bang-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { draw, edit } from "./program.ts";

const editor = (before, after) => ({ before: [...before], after: [...after] });
const editors = fc.tuple(fc.string(), fc.string()).map(([before, after]) => editor(before, after));

test.each([
  ["a letter goes in at the cursor", "x", editor("abx", "cd")],
  ["so does a space", " ", editor("ab ", "cd")],
  ["left moves the cursor back", "left", editor("a", "bcd")],
  ["right moves it on", "right", editor("abc", "d")],
  ["Backspace erases before the cursor", "\b", editor("a", "cd")],
  ["Delete erases after it", "\u007F", editor("ab", "d")],
  ["a key with a name types nothing", "up", editor("ab", "cd")],
  ["nor does Enter", "\r", editor("ab", "cd")],
])("%s", (_, key, expected) => {
  expect(edit(editor("ab", "cd"), key)).toEqual(expected);
});

test.each(["left", "right", "\b", "\u007F"])("%j leaves an empty line empty", (key) => {
  expect(edit(editor("", ""), key)).toEqual(editor("", ""));
});

test("a character from beyond the English keyboard is typed too", () => {
  expect(edit(editor("caf", ""), "é")).toEqual(editor("café", ""));
});

test("moving the cursor never changes the text", () => {
  fc.assert(
    fc.property(editors, fc.constantFrom("left", "right"), (line, key) => {
      const moved = edit(line, key);
      expect([...moved.before, ...moved.after]).toEqual([...line.before, ...line.after]);
    }),
  );
});

test("Backspace always undoes typing", () => {
  fc.assert(
    fc.property(editors, (line) => {
      expect(edit(edit(line, "x"), "\b")).toEqual(line);
    }),
  );
});

test("both halves of the line are drawn", () => {
  expect(textsOf(draw(editor("ab", "cd"))).toSorted()).toEqual(["ab", "cd"]);
});

test("the cursor stays in view at the end of a long line", () => {
  const scene = draw(editor("long ".repeat(40), ""));
  expect(findLabeled(scene, "cursor")[0].left).toBeLessThan(imageWidth(scene));
});
