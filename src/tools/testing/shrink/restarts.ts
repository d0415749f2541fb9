// A play that presses "new game" many times shows its fault in the last game alone, given that game's seed.
import { GOLDEN_STEP, mix, mixIn } from "../../../math/mix.ts";
import { findPart } from "../../../values/parts.ts";
import { singleSteps } from "../../../world/event.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import { unnamed } from "../script.ts";
import type { Seed } from "../../../world/random.ts";
import { startingAt, worldsBefore } from "./dropping.ts";
import type { Pass } from "./shrink.ts";

const MOST_TRIES = 24;
/** The upper half of the bits of the whole numbers from 2⁵² on, whose lower half is free to choose. */
const UPPER_BITS = 0x43300000;
/** What undoes each of the multiplications in `mix`. */
const INVERSES = [0x7ed1b41d, 0xa5cb9243] as const;

/** Tries starting just after each input that used chance, with the seed that the world held before it. */
export function dropEarlierGames<W>(program: AnyProgram<W>): Pass<W> {
  return ({ best, attempt }) => {
    const { origin, events } = best();
    if (program.onStart === undefined || origin.from !== undefined) return;
    const steps = [...singleSteps(events)];
    const worlds = worldsBefore(program, origin, steps);
    // A restart may use a key that does nothing else, so each key's last press gets a turn.
    const tried = new Map<string, number>();
    for (let index = worlds.length - 2; index >= 0 && tried.size < MOST_TRIES; index--) {
      const event = steps[index];
      if (event === undefined || event.kind === "tick") continue;
      const input = unnamed(event);
      const name = "key" in input ? input.key : `${index}`;
      if ((tried.get(name) ?? 0) > 1) continue;
      const [before, after] = [seedIn(worlds[index]), seedIn(worlds[index + 1])];
      if (before === undefined || before.randomState === after?.randomState) continue;
      tried.set(name, (tried.get(name) ?? 0) + 1);
      if (attempt(startingAt(steps, index + 1), { seed: numberFor(before) })) return;
    }
  };
}

function seedIn(world: unknown): Seed | undefined {
  return findPart(
    world,
    (part) => typeof (part as Partial<Seed> | null | undefined)?.randomState === "number",
  )?.value as Seed | undefined;
}

/** A number from which `makeSeed` makes this seed. */
export function numberFor({ randomState }: Seed): number {
  return 2 ** 52 + ((unmix(randomState) ^ mix(mixIn(0, UPPER_BITS) + GOLDEN_STEP)) >>> 0);
}

function unmix(bits: number): number {
  const twice = Math.imul(bits ^ (bits >>> 16), INVERSES[0]);
  const once = Math.imul(twice ^ (twice >>> 13) ^ (twice >>> 26), INVERSES[1]);
  return once ^ (once >>> 16);
}
