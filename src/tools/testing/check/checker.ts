import { countOf } from "../../../messages/counts.ts";
import { showThrown } from "../../../messages/show-value.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { occasionOf } from "../../../world/players/step.ts";
import { startingWorld } from "../../../world/simulate.ts";
import { isStopped } from "../../../world/step.ts";
import { truthOf } from "../answers.ts";
import type { Origin } from "../script.ts";
import { firstState, nextState, stepOf, type PlayState, type Rules } from "../play.ts";
import { checkSounds } from "./drawing.ts";
import type { CheckOptions, Eventually } from "./properties.ts";
import { crash, Violation } from "./violation.ts";

/** Rules that throw a Violation as soon as a property is false. */
export interface Checker<W> extends Rules<W> {
  /** How often each `whenever` has held. */
  readonly triggered: () => Record<string, number>;
  /** The name of each `sometimes` that has not held yet. */
  readonly unmet: () => readonly string[];
  /** How many more ticks it takes to decide every deadline that is open. */
  readonly ticksOwed: (state: PlayState<W>) => number;
}

/** Makes the rules that hold a program to these properties, and to the rules of `step`. */
export function createChecker<W>(
  program: AnyProgram<W>,
  options: CheckOptions<W, SharedEvent>,
): Checker<W> {
  const [common, step] = [seenBy(program), stepOf(program)];
  const always = Object.entries(options.always ?? {});
  const everyStep = Object.entries(options.everyStep ?? {});
  const eventually = Object.entries(options.eventually ?? {});
  const sometimes = Object.entries(options.sometimes ?? {});
  const unmet = new Set(sometimes.map(([name]) => name));
  const triggers = eventually.map(() => 0);

  // The step that is being judged. These are not a record, since that would be one more for every step.
  let [before, world] = [program.initial, program.initial];
  let event: SharedEvent | undefined;

  function violation(property: string, detail?: string, cause?: unknown): Violation {
    const lastStep = event === undefined ? undefined : { before, event };
    return new Violation({ property, detail, cause, world, lastStep });
  }

  function holds<A, B, C>(
    name: string,
    test: (a: A, b: B, c: C) => boolean,
    a: A,
    b: B,
    c: C,
  ): boolean {
    let answer: unknown;
    try {
      answer = test(a, b, c);
    } catch (thrown) {
      throw violation(name, `The property itself threw: ${showThrown(thrown)}`, thrown);
    }
    return typeof answer === "boolean"
      ? answer
      : truthOf("checkProgram", JSON.stringify(name), answer);
  }

  function holdsNow(name: string, test: (world: W) => boolean): boolean {
    return holds(name, test, world, undefined, undefined);
  }

  function judge(state: PlayState<W>): PlayState<W> {
    // Only an error reads this, and only a game for several needs it put into words.
    const when = event === undefined ? "start" : "player" in event ? occasionOf(event) : event;
    try {
      if (isStopped(common, world, when)) state.status = "stopped";
    } catch (thrown) {
      throw crash(thrown, world, event);
    }
    for (const [name, test] of always) if (!holdsNow(name, test)) throw violation(name);
    for (const [name, test] of everyStep) {
      if (event !== undefined && !holds(name, test, before, event, world)) throw violation(name);
    }
    if (sometimes.length > 0) {
      state.marks = sometimes.map(([name, test], index) => {
        if (state.marks[index] === 1) return 1;
        if (event === undefined || !holds(name, test, before, event, world)) return 0;
        unmet.delete(name);
        return 1;
      });
    }
    if (eventually.length === 0) return state;
    state.waits = eventually.map(([name, deadline], index) => {
      const isTriggered = holdsNow(name, deadline.whenever);
      if (isTriggered) triggers[index] = (triggers[index] ?? 0) + 1;
      if (state.status === "stopped") return undefined;
      return waitAfter(name, deadline, state.waits[index], isTriggered);
    });
    return state;
  }

  /** Only the oldest trigger matters: whatever meets its deadline meets the later ones too. */
  function waitAfter(
    name: string,
    { reaches, withinTicks }: Eventually<W>,
    waited: number | undefined,
    isTriggered: boolean,
  ): number | undefined {
    if ((waited === undefined && !isTriggered) || holdsNow(name, reaches)) return undefined;
    const wait = waited === undefined ? 0 : waited + (event?.kind === "tick" ? 1 : 0);
    if (wait < withinTicks) return wait;
    const ticks = countOf(withinTicks, "tick");
    throw violation(name, `Its whenever held ${ticks} ago, and its reaches has not held since.`);
  }

  return {
    begin(origin: Origin<W>) {
      const { seed, from } = origin;
      event = undefined;
      try {
        world = startingWorld(common, { seed, from });
      } catch (thrown) {
        throw crash(thrown, from === undefined ? program.initial : from);
      }
      return judge(firstState(origin, world));
    },
    step(state, next) {
      before = state.world;
      event = next;
      try {
        world = step(before, next);
      } catch (thrown) {
        throw crash(thrown, before, next);
      }
      const after = nextState(program, state, next, world);
      if (program.toSound !== undefined) checkSounds(program, after, { before, event: next });
      return judge(after);
    },
    unmet: () => [...unmet],
    ticksOwed: ({ waits }) =>
      eventually.reduce((most, [, { withinTicks }], index) => {
        const waited = waits[index];
        return waited === undefined ? most : Math.max(most, withinTicks - waited);
      }, 0),
    triggered: () =>
      Object.fromEntries(eventually.map(([name], index) => [name, triggers[index] ?? 0])),
  };
}
