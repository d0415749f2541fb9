import { produce } from "immer";
import { describe, expect, test } from "vitest";
import {
  BigBangError,
  circle,
  initialWorld,
  mouse,
  press,
  release,
  sceneOf,
  simulate,
  step,
  ticks,
  type WorldEvent,
} from "big-bang-ts";
import { longList, programOf } from "../support/programs.ts";

/** The words with which a program is refused. */
function complaint(initial: unknown, handlers: object, event: WorldEvent = ticks(1)) {
  try {
    const program = programOf(initial, handlers);
    sceneOf(program, simulate(program, [event]));
  } catch (error) {
    expect(error).toBeInstanceOf(BigBangError);
    return (error as Error).message;
  }
  return "no complaint";
}

class Ball {
  x = 0;
  move() {
    this.x += 1;
  }
}

test("a handler that returns nothing is named, with its event", () => {
  const nothing = () => undefined;
  expect(complaint(0, { onKey: nothing }, press("left"))).toBe(
    'onKey returned nothing on the key "left". It must return the next world: check that every path through it ends in a return.',
  );
  expect(complaint(0, { onRelease: nothing }, release("a"))).toContain(
    'on the release of the key "a"',
  );
  expect(complaint(0, { onMouse: nothing }, mouse(3, 4, "drag"))).toContain(
    'on the mouse event "drag" at (3, 4)',
  );
  expect(complaint(0, { onStart: nothing })).toContain(
    "onStart returned nothing on the initial world",
  );
  expect(
    complaint(0, { onTick: () => 1, stopWhen: (n) => (n === 0 ? false : undefined) }),
  ).toContain("stopWhen returned nothing on a tick. It must return true or false");
});

describe("a NaN", () => {
  test("is named by its field", () => {
    expect(complaint({}, { onTick: () => ({ balls: [{ x: 1 }, { x: 0 / 0 }] }) })).toBe(
      'onTick made NaN ("not a number") at world.balls[1].x on a tick. NaN comes from arithmetic such as 0 / 0, or on a field that does not exist.',
    );
  });

  test.each([
    [NaN, 'made NaN ("not a number") on a tick'],
    [new Map([["a", { y: NaN }]]), 'world.get("a").y'],
    [new Map([[NaN, 1]]), "world.keys()[0]"],
    [{ seen: new Set([1, NaN]) }, "world.seen[1]"],
    [Object.assign(new Ball(), { x: NaN }), "world.x"],
    [Object.freeze({ under: Object.freeze([{ "odd name": NaN }]) }), 'world.under[0]["odd name"]'],
    [
      longList(NaN),
      "world.rest.rest.rest.rest.rest.rest …49988 more… .rest.rest.rest.rest.rest.first",
    ],
  ])("is found wherever it hides, and found again the next time (%#)", (world, place) => {
    for (let again = 0; again < 3; again += 1)
      expect(complaint(0, { onTick: () => world })).toContain(place);
  });

  test("in the initial world is not blamed on a handler", () => {
    expect(complaint({ x: NaN }, {})).toContain(
      'The initial world holds NaN ("not a number") at world.x.',
    );
  });
});

describe("a mutation", () => {
  test("says what to write instead", () => {
    expect(complaint({ ball: { x: 0 } }, { onTick: (w) => ((w.ball.x += 1), w) })).toBe(
      "onTick tried to mutate the world on a tick: world.ball.x. A world never changes. Build a new one, as in { ...world, x: 1 } or [...list, item], or use update.",
    );
  });

  test.each([
    [{ list: [1] }, (w) => w.list.push(2), "world.list.push(…)"],
    [{ list: [1] }, (w) => w.list.pop(), "world.list.pop(…)"],
    [{ list: [2, 1] }, (w) => w.list.sort(), "world.list.sort(…)"],
    [{ list: [1] }, (w) => (w.list[0] = 2), "world.list[0]"],
    [
      { list: [{ hp: 1 }, { hp: 2 }] },
      (w) => (w.list.find((b) => b.hp > 1).hp -= 1),
      "world.list[1].hp",
    ],
    [{ a: 1 }, (w) => delete w.a, "world.a"],
    [{ a: 1 }, (w) => Object.assign(w, { b: 1 }), "world.b"],
    [{ scores: new Map() }, (w) => w.scores.set("a", 1), "world.scores.set(…)"],
    [
      { scores: new Map([["a", [0]]]) },
      (w) => (w.scores.get("a")[0] = 1),
      'world.scores.get("a")[0]',
    ],
    [{ seen: new Set([1]) }, (w) => w.seen.clear(), "world.seen.clear(…)"],
    [{ when: new Date(0) }, (w) => w.when.setTime(1), "world.when.setTime(…)"],
    [{ ball: new Ball() }, (w) => w.ball.move(), "world.ball.x"],
    [Object.freeze({ inner: { x: 0 } }), (w) => (w.inner.x = 1), "world.inner.x"],
    [produce({ m: new Map() }, () => undefined), (w) => w.m.set(1, 1), "world.m.set(…)"],
  ])("is refused and placed (%#)", (initial, change, place) => {
    expect(complaint(initial, { onTick: (w) => (change(w), w) })).toContain(`on a tick: ${place}.`);
  });

  test("is refused in a world that step has never seen, and leaves it whole", () => {
    const world = { list: [1] };
    const program = programOf(world, { onTick: (w) => (w.list.push(2), w) });
    expect(() => step(program, world, ticks(1))).toThrow("world.list.push");
    expect(world).toEqual({ list: [1] });
  });

  test("by toDraw is refused too", () => {
    expect(complaint([2, 1], { toDraw: (w) => w.sort() })).toContain(
      "toDraw tried to mutate the world: world.sort(…)",
    );
  });
});

test("what a handler throws is kept as the cause", () => {
  const cause = new RangeError("no bricks");
  const program = programOf(0, {
    onTick() {
      throw cause;
    },
  });
  expect(() => simulate(program, [ticks(1)])).toThrow(
    expect.objectContaining({ message: "onTick failed on a tick: no bricks", cause }),
  );
});

test.each([
  [
    () => ({ move: Math.abs }),
    "onTick made a function at world.move on a tick. A world is only data.",
  ],
  [async () => 1, "onTick made a Promise on a tick. A handler cannot be async."],
  [
    () => ({ cells: new Uint8Array(4) }),
    "a typed array at world.cells on a tick. It cannot be frozen",
  ],
])("a world that is not data is refused (%#)", (onTick, words) => {
  expect(complaint(0, { onTick })).toContain(words);
});

test("the initial world that fails checkWith is called the initial world", () => {
  expect(complaint(-1, { checkWith: (n) => n >= 0 })).toBe(
    "The initial world fails checkWith. It is -1",
  );
  expect(complaint(0, { onStart: () => -1, checkWith: (n) => n >= 0 })).toContain("initial world");
});

test("a failure over undefined points at the field that holds it", () => {
  const handlers = { onTick: (w) => ({ r: w.rr }), toDraw: (w) => circle(w.r, "solid", "red") };
  expect(complaint({ r: 1 }, handlers)).toContain("given undefined (world.r is undefined:");
});

test("toDraw must return an image, and its mistakes keep their words", () => {
  expect(complaint(7, { toDraw: (n) => n })).toBe("toDraw returned 7. It must return an image.");
  expect(complaint(-1, { toDraw: (n) => circle(n, "solid", "red") })).toBe(
    "toDraw failed: circle: expects a non-negative number as the radius, given -1",
  );
});

test.each([
  [{ onTik: () => 0 }, 'a program has no field "onTik". Did you mean "onTick"?'],
  [{ onDraw: () => 0 }, 'Did you mean "toDraw"?'],
  [{ onClick: () => 0 }, 'Did you mean "onMouse"?'],
  [{ onKeyUp: () => 0 }, 'Did you mean "onRelease"?'],
  [{ rate: 30 }, 'Did you mean "ticksPerSecond"?'],
  [{ gravity: 1 }, "It may have initial, toDraw, onStart,"],
  [{ onTick: 5 }, "expects a function as onTick, given 5. Pass the function itself"],
  [{ toDraw: undefined }, "the program needs toDraw"],
  [{ initial: undefined }, "the program needs initial"],
  [{ ticksPerSecond: 0 }, "expects a positive number up to 10000 as ticksPerSecond, given 0"],
  [{ size: { width: 5 } }, "expects a positive width and height as size"],
  [{ controls: { ArrowLeft: "go" } }, 'given "ArrowLeft". Did you mean "left"?'],
])("a malformed program is refused (%#)", (fields, words) => {
  expect(complaint(0, fields)).toContain(words);
  expect(() => initialWorld(programOf(0, fields as object))).toThrow(words);
});

test.each([
  [
    () => ticks(1.5),
    "ticks: expects a whole number of at least 0 as the number of ticks, given 1.5",
  ],
  [() => press("space" as never), 'Did you mean " "?'],
  [() => press("enter" as never), 'Did you mean "\\r"?'],
  [() => mouse(0, 0, "click" as never), 'mouse: expects one of "button-down", '],
  [() => simulate(programOf(0), ["left" as never]), 'press("left") as an event, given "left"'],
  [
    () => simulate(programOf(0), [], { sead: 1 } as never),
    'has no option "sead". Did you mean "seed"?',
  ],
])("a malformed event or option is refused (%#)", (mistake, words) => {
  expect(mistake).toThrow(words);
});
