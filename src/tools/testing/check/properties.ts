import type { Arbitrary } from "fast-check";
import {
  expectFunction,
  expectNumber,
  expectOptions,
  expectWhole,
  wrongArgument,
} from "../../../messages/arguments.ts";
import { BigBangError } from "../../../messages/errors.ts";
import type { WorldEvent } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { isShared, type AnyProgram } from "../../../world/players/program.ts";
import { isFromPlay } from "../worlds-arbitrary.ts";

/** A promise that whenever one thing holds, another comes to hold soon after. */
export interface Eventually<W> {
  readonly whenever: (world: W) => boolean;
  readonly reaches: (world: W) => boolean;
  readonly withinTicks: number;
}

/**
 * What `checkProgram` is to check, and how. Each property's name is a sentence for its failure.
 * For several players, `E` is `SharedEvent`.
 */
export interface CheckOptions<W, E = WorldEvent> {
  /** What is true of every world. */
  readonly always?: Readonly<Record<string, (world: W) => boolean>>;
  /** What is true of every step. A run of ticks comes one tick at a time. */
  readonly everyStep?: Readonly<Record<string, (before: W, event: E, after: W) => boolean>>;
  /** What must happen in time, unless the game stops first. */
  readonly eventually?: Readonly<Record<string, Eventually<W>>>;
  /** What must be true of at least one step. The search steers towards it, and goes on from there. */
  readonly sometimes?: Readonly<Record<string, (before: W, event: E, after: W) => boolean>>;
  /** A number that grows as the game goes on, which steers the search deeper. */
  readonly progress?: (world: W) => number;
  /** Starting worlds, instead of the program's own. For several players, nobody has joined them yet. */
  readonly worlds?: Arbitrary<W>;
  /** Events, instead of those that the handlers and `controls` suggest. Only for one player. */
  readonly events?: Arbitrary<WorldEvent>;
  readonly seed?: number;
  readonly maxEvents?: number;
}

const CALLER = "checkProgram";
const SEARCH_OPTIONS = ["progress", "seed", "maxEvents"];
const DEADLINE_FIELDS = ["whenever", "reaches", "withinTicks"];

/** Returns the options, having refused any that `checkProgram` does not take for this program. */
export function expectCheckOptions<W>(
  program: AnyProgram<W>,
  given: unknown,
): CheckOptions<W, SharedEvent> {
  const names = ["always", "everyStep", "eventually", "sometimes", "worlds", "events"];
  const options = expectSearchOptions(CALLER, given, names);
  for (const kind of ["always", "everyStep", "sometimes"]) {
    for (const [role, test] of named(kind, options[kind])) expectFunction(CALLER, role, test);
  }
  for (const [role, deadline] of named("eventually", options.eventually)) {
    if (!isRecord(deadline)) {
      throw wrongArgument(CALLER, `a record of ${DEADLINE_FIELDS.join(", ")}`, role, deadline);
    }
    expectOptions(`${CALLER}: ${role}`, deadline, DEADLINE_FIELDS);
    expectFunction(CALLER, `${role}.whenever`, deadline.whenever);
    expectFunction(CALLER, `${role}.reaches`, deadline.reaches);
    expectWhole(CALLER, `${role}.withinTicks`, deadline.withinTicks, 0);
  }
  for (const role of ["worlds", "events"]) expectArbitrary(role, options[role]);
  if (isShared(program)) expectForSeveral(options);
  return options;
}

/** Either option would give plays that no game has, and so failures that are nobody's fault. */
function expectForSeveral({ events, worlds }: CheckOptions<unknown>): void {
  if (events !== undefined) {
    throw new BigBangError(
      `${CALLER}: events is only for a game of one player. To choose the keys, give the program controls.`,
    );
  }
  if (isFromPlay(worlds)) {
    throw new BigBangError(
      `${CALLER}: a play for several players starts before anyone has joined, and worldsArbitrary gives worlds with players in them. Leave out worlds.`,
    );
  }
}

/** Refuses anything but a record of the options that every search takes, and these others. */
export function expectSearchOptions(
  caller: string,
  given: unknown,
  others: readonly string[],
): Readonly<Record<string, unknown>> {
  expectOptions(caller, given, [...others, ...SEARCH_OPTIONS]);
  const options = given as Readonly<Record<string, unknown>>;
  if (options.progress !== undefined) expectFunction(caller, "progress", options.progress);
  if (options.seed !== undefined) expectNumber(caller, "the seed", options.seed);
  if (options.maxEvents !== undefined) expectWhole(caller, "maxEvents", options.maxEvents, 0);
  return options;
}

function named(kind: string, given: unknown): readonly (readonly [string, unknown])[] {
  if (given === undefined) return [];
  if (!isRecord(given)) {
    const advice = `. Give each one a name, as in ${kind}: { "the ball stays on screen": … }`;
    throw wrongArgument(CALLER, "a record of named properties", kind, given, advice);
  }
  return Object.entries(given).map(([name, value]) => [`${kind}[${JSON.stringify(name)}]`, value]);
}

function expectArbitrary(role: string, given: unknown): void {
  if (given === undefined || (isRecord(given) && typeof given.generate === "function")) return;
  const advice = Array.isArray(given)
    ? ". To pick from a list, write fc.constantFrom(...list)"
    : "";
  throw wrongArgument(CALLER, "a fast-check arbitrary", role, given, advice);
}

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
