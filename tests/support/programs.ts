import fc from "fast-check";
import {
  emptyScene,
  load,
  makeSeed,
  mouse,
  press,
  release,
  ticks,
  withRandom,
  type Program,
  type Seed,
} from "big-bang-ts";

const BLANK = emptyScene(100, 100);

/** A program with this world and these handlers, which draws nothing of note. */
export function programOf<W>(initial: W, handlers: Partial<Program<W>> = {}): Program<W> {
  return { initial, toDraw: () => BLANK, ...handlers };
}

/** A program in which every event, and chance, leaves its mark on the world. */
export const wanderer = programOf<{ x: number; log: string; seed: Seed }>(
  { x: 0, log: "", seed: makeSeed(0) },
  {
    onStart: (world, seed) => ({ ...world, seed }),
    onTick(world) {
      const [move, seed] = withRandom(world.seed, (random) => random.real(-1, 1));
      return { ...world, x: world.x + move, seed };
    },
    onKey: (world, key) => ({ ...world, log: `${world.log}+${key}` }),
    onRelease: (world, key) => ({ ...world, log: `${world.log}-${key}` }),
    onMouse: (world, x, y, action) => ({
      ...world,
      x: x / (Math.abs(y) + 1),
      log: world.log + action,
    }),
    onLoad: (world, text) => ({ ...world, log: text }),
  },
);

const key = fc.constantFrom("left", "a", " ", "\r", "\u007F", '"', "f12");
const coordinate = fc.oneof(
  fc.integer({ min: -50, max: 900 }),
  fc.double({ min: -1e9, max: 1e9, noNaN: true }),
);
const action = fc.constantFrom("button-down", "button-up", "drag", "move", "enter", "leave");

/** Any events at all, whether or not a person could produce them. */
export const anyEvents = fc.array(
  fc.oneof(
    fc.nat(150).map(ticks),
    key.map(press),
    key.map(release),
    fc.tuple(coordinate, coordinate, action).map((parts) => mouse(...parts)),
    fc.string({ unit: "binary" }).map(load),
  ),
);

export type List = { readonly first: number; readonly rest: List } | null;

/** A linked list, far deeper than the call stack, that ends in `last`. */
export function longList(last = 0): List {
  let list: List = { first: last, rest: null };
  for (let n = 1; n < 50_000; n += 1) list = { first: n, rest: list };
  return list;
}
