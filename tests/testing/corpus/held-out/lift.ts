// A lift serves five floors, and finishes the calls ahead of it before it turns round.
import { circle, rectangle } from "big-bang-ts";
import type { Subject } from "../format.ts";
import { label, range, scene, type Placed } from "./_parts.ts";

export const FAULTS = {
  "the doors open a step away from a floor": "the doors open only at a floor",
  "an arrival clears the oldest call": "a call ends only with the doors open there",
  "the nearest call always goes first": "the top floor is served",
};

interface World {
  readonly height: number; // a floor is 20
  readonly direction: number; // 1 is up, and -1 down
  readonly calls: readonly number[];
  readonly doors: number; // ticks until they shut
  readonly held: boolean; // whether "o" has been used on this trip
}

const FLOOR = 20;

export function make(fault?: string): Subject<World> {
  function heading(w: World): number {
    const gaps = w.calls.map((floor) => floor * FLOOR - w.height);
    if (fault === "the nearest call always goes first") {
      return Math.sign(gaps.reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a)));
    }
    return gaps.some((gap) => gap * w.direction > 0) ? w.direction : -w.direction;
  }

  function tick(w: World): World {
    if (w.doors > 0) return { ...w, doors: w.doors - 1 };
    if (w.calls.length === 0) return w;
    const direction = heading(w);
    const height = w.height + direction;
    const moved = { ...w, direction, height, held: false };
    if (!w.calls.includes(height / FLOOR)) return moved;
    const calls =
      fault === "an arrival clears the oldest call"
        ? w.calls.slice(1)
        : w.calls.filter((floor) => floor * FLOOR !== height);
    return { ...moved, doors: 20, calls };
  }

  const call = (w: World, floor: number): World =>
    w.calls.includes(floor) || floor * FLOOR === w.height
      ? w
      : { ...w, calls: [...w.calls, floor] };

  function open(w: World): World {
    const level =
      fault === "the doors open a step away from a floor"
        ? Math.abs(w.height / FLOOR - Math.round(w.height / FLOOR)) < 0.1
        : w.height % FLOOR === 0;
    return level && !w.held ? { ...w, doors: 20, held: true } : w;
  }

  return {
    program: {
      initial: { height: 0, direction: 1, calls: [], doors: 0, held: false },
      onTick: tick,
      onKey: (w, key) =>
        key === "o" ? open(w) : /^[1-5]$/.test(key) ? call(w, Number(key) - 1) : w,
      toDraw: (w) =>
        scene(160, 320, [
          ...range(5).flatMap((floor): Placed[] => [
            [label(String(floor + 1)), 20, 280 - 60 * floor],
            [
              circle(6, w.calls.includes(floor) ? "solid" : "outline", "orange"),
              45,
              280 - 60 * floor,
            ],
          ]),
          [rectangle(40, 56, w.doors > 0 ? "outline" : "solid", "gray"), 100, 280 - 3 * w.height],
        ]),
      controls: {
        1: "floor 1",
        2: "floor 2",
        3: "floor 3",
        4: "floor 4",
        5: "floor 5",
        o: "open the doors",
      },
    },
    properties: {
      always: {
        "the doors open only at a floor": (w) => w.doors === 0 || w.height % FLOOR === 0,
        "it stays in the shaft": (w) => w.height >= 0 && w.height <= 4 * FLOOR,
      },
      everyStep: {
        "a call ends only with the doors open there": (before, _event, after) =>
          before.calls.every(
            (floor) =>
              after.calls.includes(floor) || (after.doors > 0 && after.height === floor * FLOOR),
          ),
      },
      eventually: {
        // At worst it goes down and up again: 160 ticks of travel, and 8 stops of 40.
        "the top floor is served": {
          whenever: (w) => w.calls.includes(4),
          reaches: (w) => w.height === 4 * FLOOR,
          withinTicks: 500,
        },
      },
    },
  };
}
