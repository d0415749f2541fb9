import { makeSeed, posn } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import { newGame } from "./road.ts";
import { carBox } from "./sprites.ts";
import { hits, hop, meetFate } from "./toad.ts";
import { HIT_TICKS, LIVES, POINTS_PER_FLY, POINTS_PER_LEVEL } from "./world.ts";

const toad = (x, y, facing = "up") => ({ center: posn(x, y), facing });
const truck = (x, y) => ({ center: posn(x, y), speed: 2, model: "truck", paint: "red" });

const EMPTY_ROAD = { ...newGame(makeSeed(1)), cars: [], flies: [], toad: toad(450, 350) };

describe("hop", () => {
  test.each([
    ["up", 450, 250],
    ["down", 450, 450],
    ["left", 390, 350],
    ["right", 510, 350],
  ])("a hop %s from (450, 350) lands on (%i, %i)", (way, x, y) => {
    expect(hop(toad(450, 350), way)).toEqual(toad(x, y, way));
  });

  test.each([
    ["up", 450, 50],
    ["down", 450, 650],
    ["left", 30, 350],
    ["right", 870, 350],
  ])("a hop %s from (%i, %i), at the edge, only turns the toad", (way, x, y) => {
    expect(hop(toad(x, y), way)).toEqual(toad(x, y, way));
  });
});

describe("bounding boxes", () => {
  const corners = ({ left, top, width, height }) => [left, top, left + width, top + height];

  test("a 222 × 90 car on (50, 50) hits a toad at (0, 0)", () => {
    expect(corners(carBox(truck(50, 50)))).toEqual([-61, 5, 161, 95]);
    expect(hits(truck(50, 50), toad(0, 0))).toBe(true);
  });

  test("the same car on (300, 300) does not", () => {
    expect(corners(carBox(truck(300, 300)))).toEqual([189, 255, 411, 345]);
    expect(hits(truck(300, 300), toad(0, 0))).toBe(false);
  });

  test("a car in the next lane does not", () => {
    expect(hits(truck(450, 250), toad(450, 350))).toBe(false);
  });
});

describe("meetFate", () => {
  test("nothing happens on an empty stretch of road", () => {
    expect(meetFate(EMPTY_ROAD)).toBe(EMPTY_ROAD);
  });

  test("a car costs a life and starts the animation", () => {
    expect(meetFate({ ...EMPTY_ROAD, cars: [truck(400, 350)] })).toMatchObject({
      phase: { kind: "hit", ticksLeft: HIT_TICKS },
      lives: LIVES - 1,
    });
  });

  test("the fly under the toad is eaten, and the others stay", () => {
    const world = meetFate({ ...EMPTY_ROAD, flies: [posn(450, 350), posn(510, 350)] });
    expect(world).toMatchObject({ flies: [posn(510, 350)], score: POINTS_PER_FLY });
  });

  test("the top lane wins, and scores more on a later level", () => {
    const world = meetFate({ ...EMPTY_ROAD, toad: toad(450, 50), level: 3 });
    expect(world).toMatchObject({ phase: { kind: "won" }, score: 3 * POINTS_PER_LEVEL });
  });
});
