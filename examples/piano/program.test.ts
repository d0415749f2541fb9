import { mouse, press, release, sameImage, silence, simulate, step, together } from "big-bang-ts";
import { transpose } from "big-bang-ts";
import { expect, test } from "vitest";
import program, { draw, hear, strike } from "./program.ts";

const heard = (piano, event) => hear(piano, event, step(program, piano, event));

test("the letters, from left to right, go up a semitone at a time", () => {
  [..."awsedftgyhujk"].forEach((letter, semitones) => {
    expect(heard([], press(letter))).toEqual(transpose(semitones, strike("C4")));
  });
});

test("every letter is among the controls, so that it plays on a keyboard of any alphabet", () => {
  expect(Object.keys(program.controls).join("")).toBe("awsedftgyhujk");
});

test("a note is struck as it goes down, and not while it is held or as it comes up", () => {
  expect(heard(["C4"], press("D"))).toEqual(strike("E4"));
  expect(heard(["C4"], press("a"))).toEqual(silence);
  expect(heard(["C4"], release("a"))).toEqual(silence);
  expect(hear([], press("a"), ["C4", "G4"])).toEqual(together(strike("C4"), strike("G4")));
});

test("a chord is held until each of its keys comes up", () => {
  expect(simulate(program, [press("a"), press("d"), press("x"), release("A")])).toEqual(["E4"]);
});

test("the mouse plays a black key over the white one under it, and can slide along the keys", () => {
  expect(simulate(program, [mouse(65, 100, "button-down")])).toEqual(["C#4"]);
  expect(simulate(program, [mouse(65, 200, "button-down")])).toEqual(["D4"]);
  expect(heard(["D4"], mouse(70, 200, "drag"))).toEqual(silence);
  expect(heard(["D4"], mouse(130, 200, "drag"))).toEqual(strike("E4"));
  expect(step(program, ["D4"], mouse(65, 200, "button-up"))).toEqual([]);
  expect(step(program, [], mouse(65, 200, "move"))).toEqual([]);
});

test("a key that is down looks different", () => {
  expect(sameImage(draw(["F#4"]), draw([]))).toBe(false);
});
