// What `step` adds to a handler: the checks, and the freezing that refuses a mutation.
import { initialWorld, step, ticks, type Program, type WorldEvent } from "big-bang-ts";
import { keyDown, keyUp } from "../../examples/breakout/keys.ts";
import { tick } from "../../examples/breakout/tick.ts";
import type { World } from "../../examples/breakout/world.ts";
import { BREAKOUT, inputOfGame } from "../breakout-play.ts";
import { printRows, rounded, type Row } from "../table.ts";
import { interleave, median, ratio } from "../timing.ts";

const ROUNDS = 101;
const TICK = ticks(1);
const NANOSECONDS = 1e6;

/** Two runs of the same work differ by about this much. */
const NO_DEARER = 1.05;

export function run(): Promise<void> {
  expectMutationRefused();
  printRows([breakoutRow(), largeWorldRow()]);
  return Promise.resolve();
}

function breakoutRow(): Row {
  const events = inputOfGame().flatMap((keys) => [...keys, TICK]);
  const [start, unfrozen] = [initialWorld(BREAKOUT), structuredClone(BREAKOUT.initial)];
  const contenders = {
    stepped: () => events.reduce((world, event) => step(BREAKOUT, world, event), start),
    bare: () => events.reduce(handleBare, unfrozen),
  };
  if (JSON.stringify(contenders.stepped()) !== JSON.stringify(contenders.bare())) {
    throw new Error("step and the bare handlers played different games");
  }
  const { stepped, bare } = interleave(contenders, ROUNDS);
  return {
    work: "step on Breakout",
    figure: ratio(stepped, bare),
    unit: "× the bare handler",
    atMost: 7,
    detail: `${each(stepped, events.length)} against ${each(bare, events.length)}`,
  };
}

function handleBare(world: World, event: WorldEvent): World {
  if (event.kind === "key") return keyDown(world, event.key);
  return event.kind === "release" ? keyUp(world, event.key) : tick(world);
}

function largeWorldRow(): Row {
  const steps = 5000;
  const { small, large } = interleave(
    { small: walker(100, steps), large: walker(100_000, steps) },
    ROUNDS,
  );
  return {
    work: "step with 1,000 times the unchanged world",
    figure: ratio(large, small),
    unit: "×",
    atMost: NO_DEARER,
    detail: `${each(large, steps)} with 100,000 trees, ${each(small, steps)} with 100`,
  };
}

/** Takes steps in a world where one thing moves among trees that do not. */
function walker(count: number, steps: number): () => void {
  const trees = Array.from({ length: count }, (_, x) => ({ at: { x, y: 0 } }));
  const initial = { forest: { trees, hiker: { x: 0 } } };
  const program: Program<typeof initial> = {
    initial,
    onTick: ({ forest }) => ({ forest: { ...forest, hiker: { x: forest.hiker.x + 1 } } }),
    toDraw: () => BREAKOUT.toDraw(BREAKOUT.initial),
  };
  let world = initialWorld(program);
  return () => {
    for (let done = 0; done < steps; done += 1) world = step(program, world, TICK);
  };
}

function expectMutationRefused(): void {
  const onTick = (world: World): World => {
    (world.bricks as unknown[]).pop();
    return world;
  };
  try {
    step({ ...BREAKOUT, onTick }, structuredClone(BREAKOUT.initial), TICK);
  } catch {
    return;
  }
  throw new Error("step let a handler mutate the world");
}

function each(samples: readonly number[], count: number): string {
  return `${rounded((NANOSECONDS * median(samples)) / count)} ns`;
}
