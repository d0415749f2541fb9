import { findLabeled, posn } from "big-bang-ts";
import { expect, test } from "vitest";
import { draw, tick } from "./program.ts";

test("the ball flies up and to the right", () => {
  expect(tick({ ball: posn(100, 100), paddleX: 50 }).ball).toEqual(posn(103, 96));
});

test("the scene has one paddle", () => {
  expect(findLabeled(draw({ ball: posn(100, 100), paddleX: 50 }), "paddle")).toHaveLength(1);
});
