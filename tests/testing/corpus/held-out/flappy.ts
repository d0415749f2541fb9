// A bird flaps through gaps in pipes, which come faster after every five.
import { circle, makeSeed, rectangle, withRandom, type Seed } from "big-bang-ts";
import { DRAWS, type Subject } from "../format.ts";
import { label, scene, type Placed } from "./_parts.ts";

export const FAULTS = {
  "faster pipes step over the scoring line": "passing a pipe scores",
  "a restart keeps the speed": "the speed follows the score",
  "the lowest gap leaves a pipe of negative height": DRAWS,
};

interface Pipe {
  readonly x: number;
  readonly top: number; // of the gap
}
interface World {
  readonly y: number;
  readonly dy: number;
  readonly pipes: readonly Pipe[];
  readonly speed: number;
  readonly score: number;
  readonly dead: boolean;
  readonly seed: Seed;
}

const GROUND = 360;
const GAP = 120;
const BIRD = 60;
const speedAt = (score: number) => Math.min(7, 4 + Math.floor(score / 5));
const start = (seed: Seed): World => ({
  y: 180,
  dy: 0,
  pipes: [],
  speed: 4,
  score: 0,
  dead: false,
  seed,
});
const hits = (y: number, pipe: Pipe) =>
  Math.abs(pipe.x - BIRD) < 30 && (y - 10 < pipe.top || y + 10 > pipe.top + GAP);

export function make(fault?: string): Subject<World> {
  const lowest = fault === "the lowest gap leaves a pipe of negative height" ? 250 : GROUND - GAP;
  const passes = (pipe: Pipe, speed: number) =>
    fault === "faster pipes step over the scoring line"
      ? pipe.x === BIRD
      : pipe.x <= BIRD && pipe.x + speed > BIRD;

  function spawn(w: World): World {
    if (w.pipes.some((pipe) => pipe.x > 140)) return w;
    const [top, seed] = withRandom(w.seed, (random) => random.int(30, lowest));
    return { ...w, seed, pipes: [...w.pipes, { x: 320, top }] };
  }

  function tick(w: World): World {
    if (w.dead) return w;
    const y = Math.max(10, w.y + w.dy);
    const pipes = w.pipes
      .map((pipe) => ({ ...pipe, x: pipe.x - w.speed }))
      .filter((pipe) => pipe.x > -20);
    const scored = pipes.some((pipe) => passes(pipe, w.speed));
    const score = scored ? w.score + 1 : w.score;
    const dead = y + 10 >= GROUND || pipes.some((pipe) => hits(y, pipe));
    return spawn({
      ...w,
      y,
      dy: w.dy + 1,
      pipes,
      score,
      dead,
      speed: scored ? speedAt(score) : w.speed,
    });
  }

  function flap(w: World): World {
    if (!w.dead) return { ...w, dy: -9 };
    return fault === "a restart keeps the speed"
      ? { ...start(w.seed), speed: w.speed }
      : start(w.seed);
  }

  const drawPipe = ({ x, top }: Pipe): Placed[] => [
    [rectangle(40, top, "solid", "green"), x, top / 2],
    [rectangle(40, GROUND - top - GAP, "solid", "green"), x, (GROUND + top + GAP) / 2],
  ];
  const ahead = (w: World) => w.pipes.find((pipe) => pipe.x > BIRD)?.x ?? Infinity;

  return {
    program: {
      initial: start(makeSeed(0)),
      onStart: (_, seed) => start(seed),
      onTick: tick,
      onKey: (w, key) => (key === " " ? flap(w) : w),
      toDraw: (w) =>
        scene(300, 400, [
          ...w.pipes.flatMap(drawPipe),
          [rectangle(300, 40, "solid", "brown"), 150, 380],
          [circle(10, "solid", w.dead ? "red" : "gold"), BIRD, w.y],
          [label(String(w.score)), 150, 20],
        ]),
      controls: { " ": "flap, or start again" },
    },
    properties: {
      always: { "the speed follows the score": (w) => w.speed === speedAt(w.score) },
      everyStep: {
        "passing a pipe scores": (before, event, after) =>
          event.kind !== "tick" ||
          before.dead ||
          ahead(before) - before.speed > BIRD ||
          after.score === before.score + 1,
      },
    },
  };
}
