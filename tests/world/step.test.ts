import fc from "fast-check";
import { expect, test } from "vitest";
import {
  circle,
  initialWorld,
  load,
  mouse,
  press,
  release,
  sceneOf,
  simulate,
  step,
  text,
  textsOf,
  ticks,
} from "big-bang-ts";
import { anyEvents, longList, programOf, wanderer, type List } from "../support/programs.ts";

const counter = programOf(0, { onTick: (n) => n + 1, onKey: () => -1, stopWhen: (n) => n >= 5 });

test("each event goes to its own handler", () => {
  const events = [load("!"), press("a"), release("a"), mouse(6, 2, "drag")];
  expect(simulate(wanderer, events)).toMatchObject({ x: 2, log: "!+a-adrag" });
});

test("an event with no handler changes nothing, however many ticks it holds", () => {
  expect(simulate(programOf(3), [press("a"), ticks(1e15), mouse(0, 0, "move"), load("")])).toBe(3);
});

test("ticks(n) is n steps", () => {
  fc.assert(
    fc.property(fc.nat(50), (n) => {
      expect(simulate(wanderer, [ticks(n)])).toEqual(simulate(wanderer, Array(n).fill(ticks(1))));
    }),
  );
});

test("simulate is step, folded over the events", () => {
  fc.assert(
    fc.property(anyEvents, fc.nat(), (events, seed) => {
      const folded = events.reduce(
        (world, event) => step(wanderer, world, event),
        initialWorld(wanderer, seed),
      );
      expect(simulate(wanderer, events, { seed })).toEqual(folded);
    }),
  );
});

test("a world that has stopped stays as it is, even in the middle of a run of ticks", () => {
  expect(simulate(counter, [ticks(1e15), press("a")])).toBe(5);
  expect(step(counter, 9, press("a"))).toBe(9);
});

test("from replaces the first world, and onStart is not called", () => {
  const program = programOf<number | null>(1, { onStart: () => 2 });
  expect([undefined, 0, null].map((from) => simulate(program, [], { from }))).toEqual([2, 0, null]);
});

test("checkWith is asked before stopWhen", () => {
  const program = { ...counter, checkWith: (n: number) => n < 5 };
  expect(() => simulate(program, [ticks(5)])).toThrow(
    "onTick made a world that fails checkWith on a tick. It is 5",
  );
});

test("the last scene is drawn only once the game has stopped", () => {
  const program = {
    ...counter,
    toDraw: () => text("on", 9, "red"),
    lastScene: () => text("off", 9, "red"),
  };
  expect([4, 5].flatMap((world) => textsOf(sceneOf(program, world)))).toEqual(["on", "off"]);
});

test.each([0, false, null, "", Infinity])("a world may be %o", (world) => {
  expect(simulate(programOf<unknown>(world, { onTick: () => world }), [ticks(2)])).toBe(world);
});

test("a world may be a linked list 50,000 long, made at once or link by link", () => {
  const grow = (rest: List): List => ({ first: -1, rest });
  expect(simulate(programOf(longList(), { onTick: grow }), [ticks(2)])?.rest?.rest?.first).toBe(
    49_999,
  );
  expect(simulate(programOf<List>(null, { onTick: grow }), [ticks(50_000)])?.first).toBe(-1);
});

test("a world may hold itself, share its parts, and hold images", () => {
  let shared: unknown = [circle(3, "solid", "red")];
  for (let level = 0; level < 100; level += 1) shared = [shared, shared];
  const world: Record<string, unknown> = { shared };
  world.self = world;
  expect(simulate(programOf(world, { onTick: (w) => ({ ...w }) }), [ticks(3)]).self).toBe(world);
});

test.each([
  ["stays in its place", (world: { big: object; n: number }) => ({ ...world, n: world.n + 1 })],
  [
    "moves on every tick",
    (world: { big: object; n: number }) => ({ ...world, big: { rest: world.big } }),
  ],
])("a part of the world that %s is not read again and again", (_, onTick) => {
  let reads = 0;
  const big = {
    get watched() {
      return (reads += 1);
    },
  };
  simulate(programOf({ big: big as object, n: 0 }, { onTick }), [ticks(1000)]);
  expect(reads).toBeLessThan(5);
});
