import {
  crop,
  findLabeled,
  flipHorizontal,
  load,
  noKeys,
  posn,
  press,
  release,
  sameImage,
  sceneOf,
  simulate,
  textsOf,
  ticks,
} from "big-bang-ts";
import { expect, test } from "vitest";
import { drawLand, FOX, stand } from "./level-art.ts";
import { writeLevel } from "./level-file.ts";
import { MEADOW } from "./meadow.ts";
import program from "./program.ts";
import { begin, outcomeOf } from "./world.ts";

const sceneAfter = (events, start) => sceneOf(program, simulate(program, events, start));

test("a player who only watches is safe", () => {
  expect(outcomeOf(simulate(program, [ticks(2000)]))).toBe("playing");
});

test("the scene has a label for each thing in the level", () => {
  const count = (name) => findLabeled(sceneAfter([]), name).length;
  expect(["player", "goal", "enemy", "platform"].map(count)).toEqual([1, 6, 4, 7]);
});

test.each([
  ["right", FOX],
  ["left", flipHorizontal(FOX)],
])("the sprite faces %s after walking that way", (key, sprite) => {
  const world = simulate(program, [press(key), ticks(2), release(key)]);
  const expected = stand(sprite, world.player, drawLand(MEADOW.platforms, []));
  const nearStart = (scene) => crop(20, 300, 100, 70, scene);
  expect(sameImage(nearStart(sceneOf(program, world)), nearStart(expected))).toBe(true);
});

test("opening a file begins its level, even after a loss", () => {
  const level = { ...MEADOW, start: posn(400, 440), enemies: [] };
  const lost = simulate(program, [press("right"), ticks(300), release("right")]);
  expect(outcomeOf(lost)).toBe("lost");
  expect(simulate(program, [load(writeLevel(level))], { from: lost })).toEqual(
    begin(level, noKeys),
  );
});

test.each([
  ["cut short", writeLevel(MEADOW).slice(0, 99)],
  ["goals is empty", writeLevel({ ...MEADOW, goals: [] })],
])(
  "a file that cannot be played leaves the game as it was, and the scene says: %s",
  (cause, text) => {
    const before = simulate(program, [ticks(10)]);
    const after = simulate(program, [load(text)], { from: before });
    expect({ ...after, notice: "" }).toEqual(before);
    expect(textsOf(sceneOf(program, after)).join()).toContain(cause);
  },
);
