// What coverage's counters add to a game of Breakout. Painting is left out: it would only hide them.
import { initialWorld, sceneOf, simulate, ticks, type Program } from "big-bang-ts";
import { collectExamples } from "../../playground/build/examples.ts";
import { compile } from "../../playground/language/compile.ts";
import type { Module } from "../../playground/language/protocol.ts";
import { createLoader } from "../../playground/runner/modules.ts";
import { inputOfGame } from "../breakout-play.ts";
import { interleave, median, ratio } from "../timing.ts";

const ROUNDS = 31;
const FRAMES = 1500;

const COUNTER = /\$coverage\.seen\[\d+\] \|\| \$coverage\.see\(\d+\)[;,]/g;

export async function timeCounters(): Promise<string> {
  const files = Object.entries(collectExamples().breakout?.files ?? {});
  const counted = files.map(([file, text]) => compile(file, text) as Module);
  const plain = counted.map((module) => ({ ...module, code: module.code.replace(COUNTER, "") }));
  if (plain.some(({ code }) => code.includes("$coverage.see")))
    throw new Error("A counter is left.");
  const input = inputOfGame().slice(0, FRAMES);

  async function playing(modules: readonly Module[]): Promise<() => void> {
    const { breakout } = await createLoader({ modules, sprites: {} }, {}).load("program.ts");
    const made = (breakout as (settings: object) => Program<unknown>)({
      rows: 6,
      columns: 10,
      levels: 1,
    });
    const program = { ...made, onStart: (world: unknown) => world };
    return () => {
      let world = initialWorld(program);
      for (const events of input) {
        world = simulate(program, [...events, ticks(1)], { from: world });
        sceneOf(program, world);
      }
    };
  }

  const times = interleave(
    { counted: await playing(counted), plain: await playing(plain) },
    ROUNDS,
  );
  const frame = Math.round((1000 * median(times.plain)) / input.length);
  return `Breakout's tick and scene take ${frame} µs, and ${ratio(times.counted, times.plain).toFixed(2)} times that with counters.`;
}
