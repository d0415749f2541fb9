// What findPlay takes to win four games, and what the search costs in time and memory.
// SEEDS=0,1,2 picks the seeds, and EVENTS=0 skips the long run for memory.
import type { Program } from "big-bang-ts";
import { findPlay } from "big-bang-ts/testing";
import arcade from "../../examples/arcade-breakout/program.ts";
import { breakout } from "../../examples/breakout/program.ts";
import { outcomeOf } from "../../examples/breakout/world.ts";
import toad from "../../examples/crossy-toad/program.ts";
import { LEVELS } from "../../examples/crossy-toad/world.ts";
import platformer from "../../examples/platformer/program.ts";
import { printTable } from "../table.ts";
import { peakMegabytes } from "./memory.ts";
import { timed } from "./timed.ts";

const SEEDS = (process.env.SEEDS ?? "0,1,2").split(",").map(Number);
const EVENTS_FOR_MEMORY = Number(process.env.EVENTS ?? 20_000_000);

/** The wall is fixed, or the search would win by choosing a smaller one. */
const BREAKOUT = breakout({ rows: 6, columns: 10 });

/** Prints the peak memory, and the calls of handlers and the processor time that each win takes. */
export async function run(): Promise<void> {
  if (EVENTS_FOR_MEMORY > 0) {
    const megabytes = await peakMegabytes(EVENTS_FOR_MEMORY);
    console.log(
      `Peak memory after ${EVENTS_FOR_MEMORY} events of Breakout: ${megabytes} MB (target 300)\n`,
    );
  }
  printTable(
    ["findPlay", ...SEEDS.map((seed) => `Seed ${seed}`)],
    [
      ["Breakout, all levels, no hint", ...wins(BREAKOUT, (world) => outcomeOf(world) === "won")],
      [
        "Arcade Breakout",
        ...wins(
          arcade,
          ({ phase }) => phase === "won",
          ({ score }) => score,
        ),
      ],
      [
        "Crossy Toad, all levels",
        ...wins(
          toad,
          ({ phase, level }) => phase.kind === "won" && level === LEVELS,
          (world) => world.level * 1000 - world.toad.center.y,
        ),
      ],
      [
        "Platformer",
        ...wins(
          platformer,
          ({ goals }) => goals.length === 0,
          ({ goals }) => -goals.length,
        ),
      ],
    ],
  );
}

/** Every tick counts, also those that confirm the win, shorten it and record it. */
function wins<W>(
  program: Program<W>,
  goal: (world: W) => boolean,
  progress?: (world: W) => number,
): readonly string[] {
  return SEEDS.map((seed) => {
    let ticks = 0;
    const onTick = (world: W): W => (ticks++, program.onTick?.(world) ?? world);
    const { result, seconds } = timed(() =>
      findPlay({ ...program, onTick }, { goal, progress, seed }),
    );
    return `${result ? "won" : "NOT WON"} in ${ticks.toLocaleString("en")} ticks, ${seconds.toFixed(1)} s`;
  });
}
