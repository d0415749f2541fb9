import {
  centerOf,
  findLabeled,
  load,
  mouse,
  posn,
  press,
  sceneOf,
  simulate,
  textsOf,
} from "big-bang-ts";
import { expect, test } from "vitest";
import { writeLevel } from "../platformer/level-file.ts";
import { MEADOW } from "../platformer/meadow.ts";
import program from "./program.ts";
import { BLANK } from "./world.ts";

const edit = (...events) => simulate(program, events.flat());
const click = (x, y) => [mouse(x, y, "button-down"), mouse(x, y, "button-up")];
const says = (world) => textsOf(sceneOf(program, world)).join(" ");
const OPEN_MEADOW = load(writeLevel(MEADOW));

/** Clicks a button wherever it is drawn. */
function push(name) {
  const { x, y } = centerOf(findLabeled(sceneOf(program, BLANK), `${name} button`)[0]);
  return click(x, y);
}

test("a click adds a platform on the grid, under the mouse, and a double click adds no more", () => {
  const platform = { left: 160, top: 300, width: 80 };
  expect(edit(click(203, 315)).level.platforms).toEqual([platform]);
  expect(edit(click(203, 315), click(203, 315))).toEqual(edit(click(203, 315)));
});

test("the goal tools add goals that stay still or move", () => {
  const { level } = edit(push("goal"), click(98, 203), push("moving goal"), click(300, 100));
  expect(level.goals).toEqual([
    { x: 100, y: 200, moves: false },
    { x: 300, y: 100, moves: true },
  ]);
});

test("an enemy or the start stands on the platform that was clicked, or on what is below", () => {
  const { level } = edit(
    click(200, 310),
    push("enemy"),
    click(200, 315),
    click(500, 100),
    push("start"),
    click(180, 90),
  );
  expect(level.enemies).toEqual([posn(200, 300), posn(500, 440)]);
  expect(level.start).toEqual(posn(180, 300));
});

test("the eraser takes one thing at a time, and what stood on a platform drops", () => {
  const erased = (x, y) => edit(OPEN_MEADOW, push("erase"), click(x, y)).level;
  expect(erased(290, 270)).toEqual({ ...MEADOW, goals: MEADOW.goals.slice(1) });
  expect(erased(340, 338)).toEqual({ ...MEADOW, enemies: MEADOW.enemies.slice(1) });
  expect(erased(30, 370)).toEqual({
    ...MEADOW,
    platforms: MEADOW.platforms.slice(1),
    start: posn(60, 440),
  });
  expect(erased(400, 30)).toEqual(MEADOW);
});

test("undo takes back one change at a time, an opened file too, and then does nothing", () => {
  const changes = [click(200, 310), OPEN_MEADOW];
  expect(edit(...changes, push("undo")).level).toEqual(edit(click(200, 310)).level);
  expect(edit(...changes, press("z"), press("z"), press("z")).level).toEqual(BLANK.level);
});

test("the keyboard alone can draw", () => {
  const { level } = edit(press("2"), press("left"), press("up"), press("up"), press(" "));
  expect(level.goals).toEqual([{ x: 380, y: 320, moves: false }]);
});

test("the scene has a label for each thing in the level", () => {
  const count = (name) => findLabeled(sceneOf(program, edit(OPEN_MEADOW)), name).length;
  expect(["player", "goal", "enemy", "platform"].map(count)).toEqual([1, 6, 4, 7]);
});

test("a full level takes no more, and says so", () => {
  const enemies = Array.from({ length: 50 }, (_, n) => posn(21 + n, 440));
  const world = edit(load(writeLevel({ ...MEADOW, enemies })), press("4"), click(600, 400));
  expect(world.level.enemies).toEqual(enemies);
  expect(says(world)).toContain("at most 50 enemies");
});

test.each([
  ["it is cut short", writeLevel(MEADOW).slice(0, -9)],
  ["version should be 1, but is 2", writeLevel({ ...MEADOW, version: 2 })],
  ["platforms should be a list, but is 7", writeLevel({ ...MEADOW, platforms: 7 })],
  ["it is too large", " ".repeat(100_001)],
])("a bad file keeps the level and its history, and the scene says: %s", (cause, text) => {
  const world = edit(click(200, 310), load(text));
  expect({ ...world, notice: "" }).toEqual(edit(click(200, 310)));
  expect(says(world)).toContain(cause);
});
