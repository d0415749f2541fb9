// checkProgram with no hint and its default budget, on the games in tests/testing/shared-games/.
// `shared-faults:tuned` runs one set, and SEEDS=0,1,2 picks the seeds.
import { CheckFailure, checkProgram } from "big-bang-ts/testing";
import type { Game, Subject } from "../../tests/testing/shared-games/format.ts";
import { timed } from "../search/timed.ts";
import { printTable, rounded } from "../table.ts";

const SETS = ["tuned", "unseen"];
const SEEDS = (process.env.SEEDS ?? "0").split(",").map(Number);

/** Prints two tables for each set: the events in each shrunk failure, and how the sound games fare. */
export async function run(...sets: readonly string[]): Promise<void> {
  const seeds = SEEDS.map((seed) => `Seed ${seed}`);
  for (const set of sets.length > 0 ? sets : SETS) {
    if (!SETS.includes(set))
      throw new Error(`There is no set "${set}". There are: ${SETS.join(", ")}.`);
    const file = new URL(`../../tests/testing/shared-games/${set}.ts`, import.meta.url);
    const { GAMES } = (await import(file.href)) as { GAMES: readonly Game[] };
    const faults = GAMES.flatMap(({ name, faults, make }) =>
      Object.entries(faults).map(([fault, { witness }]) => [
        `${name}: ${fault}`,
        String(witness.length),
        ...SEEDS.map((seed) =>
          String(failureOf(make(fault), seed)?.trace.events.length ?? "missed"),
        ),
      ]),
    );
    printTable([`Events in a failure, in the set "${set}"`, "Witness", ...seeds], faults);
    const sound = GAMES.map(({ name, make }) => [
      name,
      ...SEEDS.map((seed) => {
        const { result, seconds } = timed(() => failureOf(make(), seed));
        return result === undefined ? rounded(seconds) : "false alarm";
      }),
    ]);
    printTable(["Processor seconds on a sound game", ...seeds], sound);
  }
}

function failureOf({ program, properties }: Subject, seed: number): CheckFailure | undefined {
  try {
    checkProgram(program, { ...properties, seed });
    return undefined;
  } catch (thrown) {
    if (thrown instanceof CheckFailure) return thrown;
    throw thrown;
  }
}
