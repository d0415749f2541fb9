// checkProgram on its default budget, beside plain fast-check, on the corpus of planted faults.
import { initialWorld, sceneOf, step, ticks, type WorldEvent } from "big-bang-ts";
import { CheckFailure, checkProgram } from "big-bang-ts/testing";
import fc from "fast-check";
import { CORPUS } from "../../tests/testing/corpus/index.ts";
import type { Specimen, Subject } from "../../tests/testing/corpus/specimen.ts";
import { timed } from "../search/timed.ts";
import { plainEvents } from "./plain-events.ts";

/** fast-check gets as long as checkProgram took, and at least this many seconds. */
const LEAST_SECONDS = 1;
const SEED = Number(process.env.PROPERTY_SEED ?? 0);

/** Prints who finds which fault, and in how many seconds of processor time. */
export function run(): Promise<void> {
  const rows = CORPUS.map(measure);
  console.table(rows);
  const faults = rows.filter((_, index) => CORPUS[index]?.fault !== undefined);
  const correct = rows.filter((row) => !faults.includes(row));
  const late = faults.filter((row) => row.late);
  for (const who of ["checkProgram", "fast-check"] as const) {
    const found = (some: readonly Row[]): number => some.filter((row) => row[who]).length;
    console.log(
      `${who}: ${found(faults)} of ${faults.length} faults, ${found(late)} of ${late.length} ` +
        `late ones; ${found(correct)} alarms on ${correct.length} correct programs`,
    );
  }
  return Promise.resolve();
}

interface Row {
  readonly program: string;
  readonly late: boolean;
  readonly checkProgram: boolean;
  readonly seconds: number;
  readonly "fast-check": boolean;
  readonly "its seconds": number;
}

function measure({ kind, fault, isLate, breaks, use }: Specimen): Row {
  const ours = timed(() => use(brokenProperty));
  const theirs = timed(() =>
    use((subject) => plainFinds(subject, Math.max(LEAST_SECONDS, ours.seconds))),
  );
  return {
    program: `${kind}: ${fault ?? "correct"}`,
    late: isLate,
    checkProgram: breaks === undefined ? ours.result !== undefined : ours.result === breaks,
    seconds: Number(ours.seconds.toFixed(2)),
    "fast-check": theirs.result,
    "its seconds": Number(theirs.seconds.toFixed(2)),
  };
}

function brokenProperty<W>({ program, properties }: Subject<W>): string | undefined {
  try {
    checkProgram(program, { ...properties, seed: SEED });
    return undefined;
  } catch (thrown) {
    if (thrown instanceof CheckFailure) return thrown.property;
    throw thrown;
  }
}

/** Long lists of random events, through the same `step`, with the same properties. */
function plainFinds<W>(subject: Subject<W>, seconds: number): boolean {
  const plays = fc.array(plainEvents(subject.program), { maxLength: 500, size: "max" });
  const property = fc.property(fc.nat(), plays, (seed, events) => {
    const last = lastWorld(subject, seed, events);
    sceneOf(subject.program, last);
    return JSON.stringify(last) === JSON.stringify(lastWorld(subject, seed, events));
  });
  for (let [spent, round] = [0, 0]; spent < seconds; round++) {
    const batch = timed(() =>
      fc.check(property, { seed: SEED + round, numRuns: 20, endOnFailure: true }),
    );
    if (batch.result.failed) return true;
    spent += batch.seconds;
  }
  return false;
}

/** Plays the events, and throws if a property is false on the way. */
function lastWorld<W>(
  { program, properties }: Subject<W>,
  seed: number,
  events: readonly WorldEvent[],
): W {
  const { always = {}, everyStep = {}, eventually = {} } = properties;
  const deadlines = Object.values(eventually).map((deadline) => ({ ...deadline, waited: -1 }));
  let world = initialWorld(program, seed);
  for (const event of events.flatMap((one) =>
    one.kind === "tick" ? Array<WorldEvent>(one.count).fill(ticks(1)) : [one],
  )) {
    if (program.stopWhen?.(world) === true) break;
    const [before, after] = [world, (world = step(program, world, event))];
    for (const deadline of deadlines) {
      if (deadline.reaches(after)) deadline.waited = -1;
      else if (deadline.waited >= 0) deadline.waited += event.kind === "tick" ? 1 : 0;
      else if (deadline.whenever(after)) deadline.waited = 0;
    }
    const holds =
      Object.values(always).every((test) => test(after)) &&
      Object.values(everyStep).every((test) => test(before, event, after)) &&
      deadlines.every(({ waited, withinTicks }) => waited < withinTicks);
    if (!holds) throw new Error("A property is false");
  }
  return world;
}
