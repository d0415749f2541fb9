// Moles and bombs pop out of six holes. Eight moles make a level, and a bomb costs three seconds.
import { circle, distance, makeSeed, posn, rectangle, withRandom, type Seed } from "big-bang-ts";
import { DRAWS, THROWS, type Subject } from "../format.ts";
import { label, range, scene, type Placed } from "./_parts.ts";

export const FAULTS = {
  "a dazed mole scores again": "a point dazes a mole",
  "a late bomb makes the time bar negative": DRAWS,
  "a mole needs a hole when all are full": THROWS,
};

interface Mole {
  readonly hole: number;
  readonly kind: "mole" | "bomb" | "dazed";
  readonly left: number; // ticks
}
interface World {
  readonly moles: readonly Mole[];
  readonly wait: number;
  readonly time: number;
  readonly score: number;
  readonly seed: Seed;
}

const TIME = 600;
const COLOURS = { mole: "brown", bomb: "black", dazed: "pink" } as const;
const centre = (hole: number) => posn(60 + (hole % 3) * 100, 100 + Math.floor(hole / 3) * 100);
const level = (w: World) => 1 + Math.floor(w.score / 8);
const dazed = (w: World) => w.moles.filter((mole) => mole.kind === "dazed").length;

export function make(fault?: string): Subject<World> {
  function spawn(w: World): World {
    const free = range(6).filter((hole) => w.moles.every((mole) => mole.hole !== hole));
    if (free.length === 0 && fault !== "a mole needs a hole when all are full") return w;
    const [mole, seed] = withRandom(w.seed, (random): Mole => ({
      hole: random.choice(free),
      kind: random.int(1, 5) === 1 ? "bomb" : "mole",
      left: 50,
    }));
    return { ...w, seed, moles: [...w.moles, mole], wait: Math.max(8, 26 - 6 * level(w)) };
  }

  function tick(w: World): World {
    const moles = w.moles
      .map((mole) => ({ ...mole, left: mole.left - 1 }))
      .filter((mole) => mole.left > 0);
    const next = { ...w, moles, time: w.time - 1, wait: w.wait - 1 };
    return next.wait <= 0 ? spawn(next) : next;
  }

  function whack(w: World, x: number, y: number): World {
    const target = w.moles.find((mole) => distance(centre(mole.hole), posn(x, y)) <= 30);
    if (target === undefined) return w;
    const others = w.moles.filter((mole) => mole !== target);
    if (target.kind === "bomb") {
      const time = w.time - 60;
      const raw = fault === "a late bomb makes the time bar negative";
      return { ...w, moles: others, time: raw ? time : Math.max(0, time) };
    }
    if (target.kind === "dazed" && fault !== "a dazed mole scores again") return w;
    return { ...w, score: w.score + 1, moles: [...others, { ...target, kind: "dazed", left: 6 }] };
  }

  return {
    program: {
      initial: { moles: [], wait: 10, time: TIME, score: 0, seed: makeSeed(0) },
      onStart: (w, seed) => ({ ...w, seed }),
      ticksPerSecond: 20,
      onTick: tick,
      onMouse: (w, x, y, action) => (action === "button-down" ? whack(w, x, y) : w),
      stopWhen: (w) => w.time <= 0,
      toDraw: (w) =>
        scene(320, 260, [
          ...range(6)
            .map(centre)
            .map(({ x, y }): Placed => [circle(36, "solid", "gray"), x, y]),
          ...w.moles.map(({ kind, hole }): Placed => [
            circle(30, "solid", COLOURS[kind]),
            centre(hole).x,
            centre(hole).y,
          ]),
          [rectangle(w.time / 2, 10, "solid", "green"), 160, 10],
          [label(`Level ${level(w)}, score ${w.score}`), 160, 35],
        ]),
    },
    properties: {
      always: {
        "a hole holds one thing": (w) =>
          new Set(w.moles.map((mole) => mole.hole)).size === w.moles.length,
      },
      everyStep: {
        "a point dazes a mole": (before, _event, after) =>
          after.score === before.score || dazed(after) === dazed(before) + 1,
      },
    },
  };
}
