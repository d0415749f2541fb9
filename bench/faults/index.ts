// checkProgram with no hint and its default budget, beside plain random play and fast-check, on the
// sets of games in tests/testing/corpus/. These variables narrow it down:
//
//   SETS=first,second   SEEDS=0,1,2   GAMES=tetris   WITHOUT=go-explore,beam-search   PEERS=no
import { CheckFailure, checkProgram } from "big-bang-ts/testing";
import type { Subject } from "../../tests/testing/corpus/format.ts";
import { gamesOf, SETS, type Fault } from "../../tests/testing/corpus/sets.ts";
import { timed } from "../search/timed.ts";
import { printTable, rounded } from "../table.ts";
import { median } from "../timing.ts";
import { fastCheck, randomPlay } from "./plain.ts";

const LONGEST_READABLE = 400;

const listed = (name: string): readonly string[] | undefined => process.env[name]?.split(",");
const SEEDS = (listed("SEEDS") ?? ["0", "1", "2"]).map(Number);
const HAS_PEERS = process.env.PEERS !== "no";

/** How one fault fared on one seed. */
interface Trial {
  readonly fault: Fault;
  readonly seed: number;
  /** How many events the failure had, if it was found. */
  readonly events: number | undefined;
  readonly byRandomPlay: boolean;
  readonly byFastCheck: boolean;
}

/** Prints a line for each fault, and a table for each set. */
export async function run(): Promise<void> {
  await leaveOut(listed("WITHOUT") ?? []);
  for (const set of listed("SETS") ?? SETS) {
    if (!SETS.includes(set))
      throw new Error(`There is no set "${set}". There are: ${SETS.join(", ")}.`);
    const games = (await gamesOf(set)).filter(
      ({ name }) => listed("GAMES")?.includes(name) ?? true,
    );
    const trials = games.flatMap(({ name, faults }) =>
      faults.flatMap((fault) => {
        const row = SEEDS.map((seed) => trial(fault, seed));
        console.log(
          `${name}, ${fault.name} (witness ${lengthOf(fault)}): ${row.map(describe).join(", ")}`,
        );
        return row;
      }),
    );
    const sound = SEEDS.map((seed) =>
      games.map(({ makeSound }) => timed(() => failureOf(makeSound(), seed))),
    );
    games.forEach(({ name }, index) => {
      const seconds = sound.map((runs) => rounded(runs[index]?.seconds ?? NaN));
      console.log(`${name}, sound: ${seconds.join(", ")} s`);
    });
    console.log(
      `\nThe set "${set}": ${trials.length / SEEDS.length} faults in ${games.length} games\n`,
    );
    const bySeed = (
      work: string,
      figure: (some: readonly Trial[], runs: (typeof sound)[number]) => number | string,
    ): string[] => [
      work,
      ...SEEDS.map((seed, index) =>
        String(
          figure(
            trials.filter((one) => one.seed === seed),
            sound[index] ?? [],
          ),
        ),
      ),
    ];
    const peers = [
      bySeed("Found by random play", (some) => some.filter((one) => one.byRandomPlay).length),
      bySeed("Found by fast-check", (some) => some.filter((one) => one.byFastCheck).length),
      bySeed(
        "Found by random play, and not by checkProgram",
        (some) => some.filter((one) => one.byRandomPlay && one.events === undefined).length,
      ),
    ];
    printTable(
      ["", ...SEEDS.map((seed) => `Seed ${seed}`)],
      [
        bySeed(
          "Found by checkProgram",
          (some) => some.filter(({ events }) => events !== undefined).length,
        ),
        ...(HAS_PEERS ? peers : []),
        bySeed(
          "False alarms",
          (_, runs) => runs.filter(({ result }) => result !== undefined).length,
        ),
        bySeed("Shrunk length ÷ witness, median", (some) =>
          rounded(
            median(
              some.flatMap(({ events, fault }) =>
                events === undefined ? [] : [Math.max(1, events) / Math.max(1, lengthOf(fault))],
              ),
            ),
          ),
        ),
        bySeed(
          `Over ${LONGEST_READABLE} events, unlike the witness`,
          (some) =>
            some.filter(
              ({ events = 0, fault }) =>
                events > LONGEST_READABLE && lengthOf(fault) <= LONGEST_READABLE,
            ).length,
        ),
        bySeed("Processor seconds on a sound game, median", (_, runs) =>
          rounded(median(runs.map(({ seconds }) => seconds))),
        ),
      ],
    );
  }
}

/** The table of methods is not exported, so this reaches for the file beside the one that was loaded. */
async function leaveOut(names: readonly string[]): Promise<void> {
  const entry = import.meta.resolve("big-bang-ts/testing");
  const file = new URL(
    `../testing/search/methods/index${entry.slice(entry.lastIndexOf("."))}`,
    entry,
  );
  const { METHODS } = (await import(file.href)) as { METHODS: Record<string, unknown> };
  const known = Object.keys(METHODS).join(", ");
  for (const name of names) {
    if (!(name in METHODS)) throw new Error(`There is no method "${name}". There are: ${known}.`);
    Reflect.deleteProperty(METHODS, name);
  }
}

/** Any failure counts, since the sound game has none: one fault can break two properties. */
function trial(fault: Fault, seed: number): Trial {
  return {
    fault,
    seed,
    events: failureOf(fault.make(), seed)?.trace.events.length,
    byRandomPlay: HAS_PEERS && randomPlay(fault.make(), seed) !== undefined,
    byFastCheck: HAS_PEERS && fastCheck(fault.make(), seed) !== undefined,
  };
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

function lengthOf({ witness }: Fault): number {
  return witness?.events.length ?? NaN;
}

function describe({ events, byRandomPlay, byFastCheck }: Trial): string {
  return `${events ?? "missed"}${byRandomPlay ? " +random" : ""}${byFastCheck ? " +fast-check" : ""}`;
}
