import fc from "fast-check";
import { clamp } from "../../../math/range.ts";
import { countSteps } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import { mendedPlay } from "../player/possible.ts";
import { OWN_SETTINGS } from "../player/samples.ts";
import { tidy, type Script } from "../script.ts";
import { newBudget, type Budget } from "../search/budget.ts";
import { jostle } from "../shrink/jostling.ts";
import { lowerAmong } from "../shrink/lowering.ts";
import { plainSeed, smallerWorld } from "../shrink/origin.ts";
import { shorteningPasses, simplifyingPasses } from "../shrink/passes.ts";
import { dropEarlierGames } from "../shrink/restarts.ts";
import { retriesOf } from "../shrink/search-again.ts";
import type { Rules } from "../play.ts";
import { mayBeUnreachable } from "../worlds-arbitrary.ts";
import { checkDrawing } from "./drawing.ts";
import { shrink, type Case, type Pass, type Shrinker } from "../shrink/shrink.ts";
import type { CheckFailure } from "./failure.ts";
import type { CheckOptions } from "./properties.ts";
import { createChecker } from "./checker.ts";
import { failureOf } from "./report.ts";
import { replayCase } from "./replay-case.ts";
import { BUILT_IN, Violation, type Evidence } from "./violation.ts";
import { MisuseError } from "../answers.ts";

/** The passes get the effort of replaying the play so many times, within these bounds. */
const [REPLAYS, LEAST_EFFORT, MOST_EFFORT] = [80, 150_000, 900_000];
/** Passes that have cut a play to this part of its length when their budget runs out get another. */
const GOOD_GAIN = 0.7;
const UNREACHABLE =
  "worldsArbitrary made up the starting world, by changing one that play reached, so play may not reach it. " +
  "If it is impossible, give the program a checkWith that returns false for it, and it will not be tried.";
const STAND_INS = 300;

/**
 * The error to throw for a play in which something was thrown: a CheckFailure with the play shrunk,
 * or else the very thing that was thrown, if the program is not to blame.
 */
export function explain<W>(
  caller: string,
  program: AnyProgram<W>,
  options: CheckOptions<W, SharedEvent>,
  { script, thrown }: { readonly script: Script<W>; readonly thrown: unknown },
  { price }: Budget,
): unknown {
  if (thrown instanceof MisuseError) return thrown;
  const budget = { ...newBudget(undefined, LEAST_EFFORT), price };
  const checker = createChecker(program, options);
  const seen = thrown instanceof Violation ? thrown.evidence : undefined;
  const again = (property: string, candidate = script): Case<W, Evidence> | undefined =>
    replayCase(program, checker, budget, property, candidate);

  // Looking for a mouse's targets draws too. And what does not happen twice points to impurity.
  const found = again(seen?.property ?? BUILT_IN.draws) ?? again(BUILT_IN.repeats);
  if (found === undefined)
    return seen === undefined ? thrown : unrepeated(caller, program, script, seen);
  const { property } = found.proof;
  const shrinker: Shrinker<W, Evidence> = {
    judge(candidate) {
      const tried = again(property, candidate);
      return tried?.proof.property === property ? tried : undefined;
    },
    mend: (events) => (options.events ? events : mendedPlay(program, events)),
    passes: passesFor(program, options),
    budget,
  };
  const polished = (from: Case<W, Evidence>): Case<W, Evidence> => {
    budget.left = clamp(REPLAYS * countSteps(from.events), LEAST_EFFORT, MOST_EFFORT);
    const result = shrink(from, shrinker);
    const isGaining = budget.left <= 0 && result.events.length < GOOD_GAIN * from.events.length;
    return isGaining ? polished(result) : result;
  };
  let smallest = polished(found);
  if (options.events === undefined && property !== BUILT_IN.repeats) {
    for (const retry of retriesOf(program, findingRules(program, checker, property), price)) {
      const script = retry(smallest);
      const confirmed = script && shrinker.judge(script);
      const other = confirmed && polished(confirmed);
      if (other && other.events.length < smallest.events.length) smallest = other;
    }
  }
  const notes = mayBeUnreachable(smallest.origin.from, options.worlds) ? [UNREACHABLE] : [];
  return failureOf(caller, program, smallest, notes);
}

/** Rules for which breaking this property is the goal, and breaking another the end of a play. */
function findingRules<W>(program: AnyProgram<W>, checker: Rules<W>, property: string): Rules<W> {
  // Drawing is dear, so a scene of so many shapes is followed by as many steps that are not drawn.
  let undrawn = 0;
  return {
    begin: checker.begin,
    step(state, event) {
      try {
        const next = checker.step(state, event);
        if (property === BUILT_IN.draws && (next.status === "stopped" || undrawn-- <= 0))
          undrawn = checkDrawing(program, next);
        return next;
      } catch (thrown) {
        const isSame = thrown instanceof Violation && thrown.evidence.property === property;
        return { ...state, status: isSame ? "found" : "stopped" };
      }
    },
  };
}

function passesFor<W>(
  program: AnyProgram<W>,
  { worlds, events }: CheckOptions<W, SharedEvent>,
): readonly Pass<W>[] {
  const simplifying =
    events === undefined
      ? simplifyingPasses(program)
      : [lowerAmong<W>(fc.sample(events, { ...OWN_SETTINGS, seed: 0, numRuns: STAND_INS }))];
  const starting = worlds === undefined ? [] : [smallerWorld(worlds)];
  return [
    dropEarlierGames(program),
    plainSeed,
    ...shorteningPasses(program),
    ...starting,
    ...simplifying,
    jostle,
  ];
}

/** The failure for what happened once and not again, which therefore cannot be shrunk. */
function unrepeated<W>(
  caller: string,
  program: AnyProgram<W>,
  { origin, events }: Script<W>,
  seen: Evidence,
): CheckFailure<W, SharedEvent> {
  const detail =
    `"${seen.property}" failed once, but not when the same events were played again. ` +
    `Look for Math.random, Date or a variable outside the world. ${seen.detail ?? ""}`.trimEnd();
  const proof =
    seen.property === BUILT_IN.repeats ? seen : { ...seen, property: BUILT_IN.repeats, detail };
  return failureOf(caller, program, { origin, events: tidy(events), proof });
}
