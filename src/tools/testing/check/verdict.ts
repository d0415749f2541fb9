import fc from "fast-check";
import type { Program } from "../../../world/program.ts";
import { idleHands, possiblePlay } from "../player/hands.ts";
import { OWN_SETTINGS } from "../player/samples.ts";
import { tidy, type Script } from "../script.ts";
import { newBudget, type Budget } from "../search/budget.ts";
import { lowerAmong } from "../shrink/lowering.ts";
import { plainSeed, smallerWorld } from "../shrink/origin.ts";
import { shorteningPasses, simplifyingPasses } from "../shrink/passes.ts";
import { shrink, type Case, type Pass } from "../shrink/shrink.ts";
import type { CheckFailure } from "./failure.ts";
import type { CheckOptions } from "./properties.ts";
import { createChecker } from "./referee.ts";
import { failureOf } from "./report.ts";
import { retry } from "./retrial.ts";
import { BUILT_IN, Violation, type Evidence } from "./violation.ts";
import { MisuseError } from "../answers.ts";

const STEPS_FOR_SHRINKING = 200_000;
const STAND_INS = 300;

/**
 * The error to throw for a play in which something was thrown: a CheckFailure with the play shrunk,
 * or else the very thing that was thrown, if the program is not to blame.
 */
export function verdictOn<W>(
  caller: string,
  program: Program<W>,
  options: CheckOptions<W>,
  { script, thrown }: { readonly script: Script<W>; readonly thrown: unknown },
  { price }: Budget,
): unknown {
  if (thrown instanceof MisuseError) return thrown;
  const budget = { ...newBudget(undefined, STEPS_FOR_SHRINKING), price };
  const checker = createChecker(program, options);
  const seen = thrown instanceof Violation ? thrown.evidence : undefined;
  const again = (property: string, candidate = script): Case<W, Evidence> | undefined =>
    retry(program, checker, budget, property, candidate);

  // Looking for a mouse's targets draws too. And what does not happen twice points to impurity.
  const found = again(seen?.property ?? BUILT_IN.draws) ?? again(BUILT_IN.repeats);
  if (found === undefined)
    return seen === undefined ? thrown : unrepeated(caller, program, script, seen);
  const { property } = found.proof;
  const smallest = shrink(found, {
    judge(candidate) {
      const tried = again(property, candidate);
      return tried?.proof.property === property ? tried : undefined;
    },
    mend: (events) => (options.events ? events : possiblePlay(idleHands(program), events)),
    passes: passesFor(program, options),
    budget,
  });
  return failureOf(caller, program, smallest);
}

function passesFor<W>(
  program: Program<W>,
  { worlds, events }: CheckOptions<W>,
): readonly Pass<W>[] {
  const simplifying =
    events === undefined
      ? simplifyingPasses(program)
      : [lowerAmong<W>(fc.sample(events, { ...OWN_SETTINGS, seed: 0, numRuns: STAND_INS }))];
  const starting = worlds === undefined ? [] : [smallerWorld(worlds)];
  return [plainSeed, ...shorteningPasses(program), ...starting, ...simplifying];
}

/** The failure for what happened once and not again, which therefore cannot be shrunk. */
function unrepeated<W>(
  caller: string,
  program: Program<W>,
  { origin, events }: Script<W>,
  seen: Evidence,
): CheckFailure<W> {
  const detail =
    `"${seen.property}" failed once, but not when the same events were played again. ` +
    `Look for Math.random, Date or a variable outside the world. ${seen.detail ?? ""}`.trimEnd();
  const proof =
    seen.property === BUILT_IN.repeats ? seen : { ...seen, property: BUILT_IN.repeats, detail };
  return failureOf(caller, program, { origin, events: tidy(events), proof });
}
