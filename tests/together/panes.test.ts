import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { createDelay } from "../../src/together/panes/delay.ts";
import { CAPTION, GAP, layoutOf } from "../../src/together/panes/layout.ts";

afterEach(() => void vi.useRealTimers());

test("however the delay changes, each player's inputs arrive in order, and none early", () => {
  vi.useFakeTimers();
  const input = fc.record({ player: fc.nat(2), wait: fc.nat(40), delay: fc.nat(100) });
  fc.assert(
    fc.property(fc.array(input), (inputs) => {
      const arrived = [];
      const line = createDelay<object>((sent) => arrived.push({ ...sent, at: Date.now() }));
      inputs.forEach(({ player, wait, delay }, index) => {
        vi.advanceTimersByTime(wait);
        line.add(player, { player, index, due: Date.now() + delay }, delay);
      });
      vi.runAllTimers();
      expect(arrived).toHaveLength(inputs.length);
      for (const player of [0, 1, 2]) {
        const own = arrived.filter((each) => each.player === player);
        own.forEach(({ index, at, due }, place) => {
          expect(index).toBeGreaterThan(own[place - 1]?.index ?? -1);
          expect(at).toBe(Math.max(due, own[place - 1]?.at ?? 0));
        });
      }
    }),
  );
});

test("nothing arrives of a player who is dropped, and the others lose nothing", () => {
  vi.useFakeTimers();
  const arrived = [];
  const line = createDelay((input) => arrived.push(input));
  line.add(1, "one", 50);
  line.add(2, "two", 50);
  line.drop(1);
  vi.runAllTimers();
  expect(arrived).toEqual(["two"]);
});

test("any number of panes fit across the room, and none is larger than its scene", () => {
  const size = (least, most) =>
    fc.record({
      width: fc.integer({ min: least, max: most }),
      height: fc.integer({ min: least, max: most }),
    });
  const count = fc.integer({ min: 1, max: 64 });
  fc.assert(
    fc.property(count, size(100, 2000), size(160, 2000), (count, scene, room) => {
      const { columns, width, enlarged } = layoutOf(count, scene, room);
      expect(columns * (width + GAP) - GAP).toBeLessThanOrEqual(room.width);
      expect(width).toBeGreaterThan(0);
      expect(enlarged?.width ?? width).toBeLessThanOrEqual(Math.min(scene.width, room.width));
    }),
  );
});

test("eight panes are equal on a laptop, and on a phone the chosen one is enlarged", () => {
  const scene = { width: 600, height: 400 };
  const laptop = layoutOf(8, scene, { width: 1340, height: 640 });
  expect(laptop).toEqual({ columns: 4, width: 329 });
  expect(2 * ((329 * 400) / 600 + CAPTION) + GAP).toBeLessThan(640);
  expect(layoutOf(8, scene, { width: 344, height: 400 }).enlarged.width).toBe(344);
});
