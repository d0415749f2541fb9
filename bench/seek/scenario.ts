// The half of the benchmark that runs in the page.
import { makeSeed, sceneOf, simulate, step, ticks, withRandom } from "big-bang-ts";
import type { Program, WorldEvent } from "big-bang-ts";
import { debug } from "big-bang-ts/debugger";
import { followBall } from "../../examples/breakout/player.ts";
import breakout from "../../examples/breakout/program.ts";
import { tick } from "../../examples/breakout/tick.ts";
import { outcomeOf, type World } from "../../examples/breakout/world.ts";

const TICKS = 100_000;
const TICKS_PER_LOOK = 5;
const SEEKS = 300;
const RERUNS = 11;

/** A game is over long before 100,000 ticks, and then a step is free. So this one starts again. */
const program: Program<World> = {
  ...breakout,
  onTick: (world) => (outcomeOf(world) === "playing" ? tick(world) : breakout.initial),
  stopWhen: () => false,
};

let events: readonly WorldEvent[] = [];

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
const slider = (): HTMLInputElement => document.querySelector("[type=range]") as HTMLInputElement;

export async function openLongPlay(): Promise<{ steps: number; opening: number }> {
  const played: WorldEvent[] = [];
  let world = program.initial;
  for (let count = 0; count < TICKS; count += TICKS_PER_LOOK) {
    const next = [...followBall(sceneOf(program, world)), ticks(TICKS_PER_LOOK)];
    world = next.reduce((before, event) => step(program, before, event), world);
    played.push(...next);
  }
  events = played;
  const began = performance.now();
  debug(program).open({ seed: 0, events });
  while (slider().value !== slider().max) await nextFrame();
  return { steps: slider().valueAsNumber, opening: performance.now() - began };
}

export async function timeSeeks(): Promise<readonly number[]> {
  const times: number[] = [];
  const context = document.querySelector("canvas")?.getContext("2d");
  const [targets] = withRandom(makeSeed(1), (random) =>
    Array.from({ length: SEEKS }, () => random.int(0, Number(slider().max))),
  );
  for (const target of targets) {
    await nextFrame();
    const began = performance.now();
    slider().value = String(target);
    slider().dispatchEvent(new Event("input"));
    // Reading a pixel makes the canvas finish painting, and reading a text the page its layout.
    context?.getImageData(0, 0, 1, 1);
    const position = document.querySelector<HTMLElement>(".bbd-position")?.innerText;
    times.push(performance.now() - began);
    if (position?.startsWith(`Step ${target.toLocaleString("en-US")} `) !== true) {
      throw new Error(`The seek to step ${target} did not arrive.`);
    }
  }
  return times;
}

/** The way to a step without a debugger, for steps spread evenly over the play. */
export function timeReruns(): readonly number[] {
  return Array.from({ length: RERUNS }, (_, index) => {
    const began = performance.now();
    simulate(program, events.slice(0, ((index + 0.5) / RERUNS) * events.length));
    return performance.now() - began;
  });
}
