import { makeSeed, posn } from "big-bang-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drive, newGame, startLevel } from "./road.ts";
import { LEVELS, TRAFFIC_YS } from "./world.ts";

const car = (x, speed) => ({ center: posn(x, 150), speed, model: "truck", paint: "red" });
const road = (level, seed) => startLevel({ level, lives: 3, score: 0, seed: makeSeed(seed) });
const roads = fc.tuple(fc.integer({ min: 1, max: LEVELS }), fc.nat()).map((args) => road(...args));

test("a car drives along its lane at its speed", () => {
  expect(drive(car(100, 3))).toEqual(car(103, 3));
  expect(drive(car(100, -3))).toEqual(car(97, -3));
});

test("a car that has left one side comes back on the other", () => {
  expect(drive(car(1010, 3))).toEqual(car(-109, 3));
  expect(drive(car(-110, -3))).toEqual(car(1009, -3));
});

test("the toad starts in the middle of the bottom lane", () => {
  expect(newGame(makeSeed(1)).toad.center).toEqual(posn(450, 650));
});

test("the seed decides the cars' places, speeds and colours", () => {
  expect(road(1, 1)).toEqual(road(1, 1));
  const [a, b] = [road(1, 1).cars, road(1, 2).cars];
  expect(a.map((each) => each.center.x)).not.toEqual(b.map((each) => each.center.x));
  expect(a.map((each) => each.speed)).not.toEqual(b.map((each) => each.speed));
  expect(a.map((each) => each.paint)).not.toEqual(b.map((each) => each.paint));
});

test("every traffic lane always has a car, and no safe lane does", () => {
  fc.assert(
    fc.property(roads, ({ cars }) => {
      expect(new Set(cars.map((each) => each.center.y))).toEqual(new Set(TRAFFIC_YS));
    }),
  );
});

test("some lanes always run the other way", () => {
  fc.assert(
    fc.property(
      roads,
      ({ cars }) => cars.some((a) => a.speed > 0) && cars.some((a) => a.speed < 0),
    ),
  );
});

test("the last level is always faster than the first, and at least as busy", () => {
  const speeds = ({ cars }) => cars.map((each) => Math.abs(each.speed));
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const [first, last] = [speeds(road(1, seed)), speeds(road(LEVELS, seed))];
      return Math.min(...last) > Math.max(...first) && last.length >= first.length;
    }),
  );
});
