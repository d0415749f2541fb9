import { expect, test } from "vitest";
import { circle, imageWidth, scale, simulate, ticks, update } from "big-bang-ts";
import { longList, programOf } from "../support/programs.ts";

class Ball {
  x = 0;
}

test("an arrow that happens to return its new value still updates, and shares the rest", () => {
  const before = { ball: { x: 1 }, bricks: [1] };
  const after = update(before, (draft) => (draft.ball.x += 1));
  expect([before.ball.x, after.ball.x]).toEqual([1, 2]);
  expect(after.bricks).toBe(before.bricks);
});

test("lists, Maps and Sets can be changed, also once step has frozen them", () => {
  const program = programOf(
    { list: [0], counts: new Map([["a", { n: 0 }]]), seen: new Set<number>() },
    {
      onTick: (world) =>
        update(world, (draft) => {
          draft.seen.add(draft.list.push(1));
          for (const count of draft.counts.values()) count.n += 1;
        }),
    },
  );
  expect(simulate(program, [ticks(2)])).toEqual({
    list: [0, 1, 1],
    counts: new Map([["a", { n: 2 }]]),
    seen: new Set([2, 3]),
  });
});

test("an image in the world stays an image", () => {
  const grown = update({ art: circle(5, "solid", "red") }, (draft) => {
    draft.art = scale(2, draft.art);
  });
  expect(imageWidth(grown.art)).toBe(20);
});

test("a world with a list 50,000 deep can be updated", () => {
  expect(update({ list: longList(), n: 0 }, (draft) => (draft.n = 1)).n).toBe(1);
});

test("a number or a class instance gets an explanation", () => {
  expect(() => update(5, () => 6)).toThrow("given 5. A value with no parts needs no update");
  expect(() => update(new Ball(), () => 0)).toThrow(
    "It cannot copy a class instance: make a new Ball instead.",
  );
});

test("a class instance inside the world is not changed behind its back", () => {
  const world = { ball: new Ball() };
  expect(() => update(world, (draft) => (draft.ball.x = 1))).toThrow(
    "update: cannot change a class instance",
  );
  expect(world.ball.x).toBe(0);
});

test("returning a new world, which would be lost, is refused", () => {
  expect(() => update({ x: 0 }, ((draft) => ({ ...draft, x: 1 })) as never)).toThrow(
    "it must change its draft",
  );
});
