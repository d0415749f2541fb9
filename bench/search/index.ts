// What the search costs on Breakout: events to a win, time for each event, and memory.
import { initialWorld, type Program, type Trace } from "big-bang-ts";
import { checkProgram, findPlay } from "big-bang-ts/testing";
import { breakout } from "../../examples/breakout/program.ts";
import { outcomeOf, type World } from "../../examples/breakout/world.ts";
import { timed } from "./timed.ts";

const SEEDS = Number(process.env.SEEDS ?? 5);
const EVENTS_FOR_COST = 200_000;
const EVENTS_FOR_MEMORY = 20_000_000;

/** The wall is fixed, or the search would win by choosing a smaller one. */
const WHOLE = breakout({ rows: 6, columns: 10 });
const LEVEL = breakout({ rows: 6, columns: 10, levels: 1 });

const isWon = (world: World): boolean => outcomeOf(world) === "won";

/** Prints each figure beside its target. */
export function run(): Promise<void> {
  console.log(`peak memory after ${EVENTS_FOR_MEMORY} events: ${peakMegabytes()} MB (target 300)`);
  const { result, seconds } = timed(() => checkProgram(breakout()));
  console.log(
    `checkProgram, default budget: ${result.steps} steps in ${seconds.toFixed(1)} s (target about 2)`,
  );
  console.log(`one level, with progress: ${eventsToWin(LEVEL, 250_000, true)}`);
  console.log(`one level, no hint: ${eventsToWin(LEVEL, 2_500_000, false)}`);
  console.log(`whole game, no hint: ${eventsToWin(WHOLE, 20_000_000, false)}`);
  console.log(
    `findPlay, for each event: ${costOverBare().toFixed(1)} × the bare handlers (target 3)`,
  );
  return Promise.resolve();
}

/** Every call of a handler counts, also those that confirm the win and record it. */
function eventsToWin(program: Program<World>, maxEvents: number, isHinted: boolean): string {
  const counts = Array.from({ length: SEEDS }, (_, seed) => {
    let calls = 0;
    const hint = isHinted ? { progress: (world: World) => world.score } : {};
    const counted = watched(program, () => calls++);
    return findPlay(counted, { goal: isWon, seed, maxEvents, ...hint }) ? calls : "no win";
  });
  return `${counts.join(", ")} events (target ${maxEvents})`;
}

function watched(program: Program<World>, onCall: () => void): Program<World> {
  const { onTick, onKey, onRelease } = program;
  return {
    ...program,
    onTick: (world) => (onCall(), onTick?.(world) ?? world),
    onKey: (world, key) => (onCall(), onKey?.(world, key) ?? world),
    onRelease: (world, key) => (onCall(), onRelease?.(world, key) ?? world),
  };
}

/** The median of three interleaved rounds. The bare handlers play a winning trace again and again. */
function costOverBare(): number {
  const win = findPlay(WHOLE, { goal: isWon });
  if (win === undefined) return NaN;
  const ratios = [0, 1, 2].map((seed) => {
    const search = timed(() =>
      findPlay(WHOLE, { goal: () => false, seed, maxEvents: EVENTS_FOR_COST }),
    );
    const bare = timed(() => {
      let steps = 0;
      while (steps < EVENTS_FOR_COST) steps += playBare(WHOLE, win);
      return steps;
    });
    return search.seconds / EVENTS_FOR_COST / (bare.seconds / bare.result);
  });
  return ratios.sort((one, other) => one - other)[1] ?? NaN;
}

/** Calls the handlers and nothing else, and says how many times. */
function playBare(program: Program<World>, { events }: Trace<World>): number {
  let [world, steps] = [initialWorld(program), 0];
  for (const event of events) {
    const count = event.kind === "tick" ? event.count : 1;
    for (let left = count; left > 0; left--) {
      if (event.kind === "tick") world = program.onTick?.(world) ?? world;
      if (event.kind === "key") world = program.onKey?.(world, event.key) ?? world;
      if (event.kind === "release") world = program.onRelease?.(world, event.key) ?? world;
    }
    steps += count;
  }
  return steps;
}

/** The whole process's, Node itself included. It is measured first, so that it is this search's. */
function peakMegabytes(): number {
  checkProgram(WHOLE, { maxEvents: EVENTS_FOR_MEMORY });
  return Math.round(process.resourceUsage().maxRSS / 1024);
}
