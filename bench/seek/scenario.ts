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
const SEEKS_PER_RERUN = 30;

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

export async function timeSeeks(): Promise<{ seeks: number[]; reruns: number[] }> {
  const [seeks, reruns]: [number[], number[]] = [[], []];
  const context = document.querySelector("canvas")?.getContext("2d");
  const [shares] = withRandom(makeSeed(1), (random) =>
    Array.from({ length: SEEKS }, () => random.real(0, 1)),
  );
  for (const [index, share] of shares.entries()) {
    await nextFrame();
    const target = Math.round(share * Number(slider().max));
    const began = performance.now();
    slider().value = String(target);
    slider().dispatchEvent(new Event("input"));
    context?.getImageData(0, 0, 1, 1); // makes the canvas finish painting
    const position = document.querySelector<HTMLElement>(".bbd-position")?.innerText; // and the page its layout
    seeks.push(performance.now() - began);
    if (position?.startsWith(`Step ${target.toLocaleString("en-US")} `) !== true) {
      throw new Error(`The seek to step ${target} did not arrive.`);
    }
    if (index % SEEKS_PER_RERUN > 0) continue;
    const again = performance.now();
    simulate(program, events.slice(0, Math.round(share * events.length)));
    reruns.push(performance.now() - again);
  }
  return { seeks, reruns };
}
