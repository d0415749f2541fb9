// One call of one of the student's functions, from its first step to its answer.
import type { Outline, Routine } from "../syntax.ts";
import type { Context, Work } from "./context.ts";
import { evaluate } from "./evaluate.ts";
import { bind, execute } from "./execute.ts";
import { readTop, type Unit } from "./hooks.ts";
import type { Frame, Inside, Names, Outcome, Step } from "./recording.ts";
import { valuesOf, type Scope } from "./scope.ts";

/** Only a loop makes one call take more steps than this. The rest of them are shown as one. */
const MOST_STEPS = 2000;

/** Thrown through the student's code, which cannot catch it, when it has had its time. */
export const OUT_OF_TIME = new Error("The stepper ran out of time.");

export interface Start {
  readonly unit: Unit;
  readonly outline: Outline;
  readonly routine: Routine;
  readonly scope: Scope;
  readonly args: readonly unknown[] | undefined;
  /** Are its parameters in the scope already? */
  readonly isBound: boolean;
}

/** What all the calls of one recording share. */
export interface Recorder {
  /** The value as it is at this moment. */
  copy(value: unknown): unknown;
  /** Counts one step, and says whether a call that has begun may still keep it. */
  spend(): boolean;
  /** Grows whenever a name or a value changes. */
  version(): number;
  readonly changed: Context["changed"];
  readonly turn: Context["turn"];
  /** Throws if the time is up. */
  goOn(): void;
  /** The student's code has read something that may differ from one time to the next. */
  sawChanging(name: string): void;
  closure(start: Omit<Start, "args" | "isBound">): unknown;
}

export function outcomeOf(thrown: unknown): Outcome {
  return thrown === OUT_OF_TIME ? { kind: "unfinished" } : { kind: "thrown", thrown };
}

/** Works the call out. If there is a list to put it in, its steps are kept. */
export function* activate(start: Start, inside: Inside | undefined, recorder: Recorder): Work {
  const { outline, routine, scope } = start;
  const frame: Frame | undefined = inside && {
    outline,
    routine,
    args: start.args?.map((arg) => recorder.copy(arg)),
    steps: [],
    outcome: { kind: "unfinished" },
    isCut: false,
    names: [],
  };
  if (frame !== undefined) inside?.calls.push(frame);
  const context = contextOf(start, frame, recorder);
  try {
    if (!start.isBound) yield* bind(routine.parameters, start.args, scope, context);
    context.list(scope);
    const { body } = routine;
    const exit =
      body.kind === "block"
        ? yield* execute(body, scope, context)
        : { value: yield* evaluate(body, scope, context) };
    const value = typeof exit === "object" ? exit.value : undefined;
    context.list();
    if (frame !== undefined) frame.outcome = { kind: "value", value: recorder.copy(value) };
    return value;
  } catch (thrown) {
    if (frame !== undefined) frame.outcome = outcomeOf(thrown);
    throw thrown;
  }
}

function contextOf(
  { unit, outline, routine }: Start,
  frame: Frame | undefined,
  recorder: Recorder,
): Context {
  let isFailing = false;
  let [listedScope, listedVersion]: [Scope | undefined, number] = [undefined, -1];

  function list(scope = listedScope): Names {
    if (frame?.isCut !== false || scope === undefined) return [];
    if (scope === listedScope && recorder.version() === listedVersion) return frame.names;
    [listedScope, listedVersion] = [scope, recorder.version()];
    const names = valuesOf(scope, routine.listed);
    for (const pair of names) pair[1] = recorder.copy(pair[1]);
    return (frame.names = names);
  }

  function keep(scope: Scope, step: Step): void {
    step.names ??= list(scope);
    frame?.steps.push(step);
  }

  return {
    isRecording: () => frame?.isCut === false,
    list,
    note(scope, step) {
      if (frame?.isCut !== false) return;
      if (step.change.kind === "value" && typeof step.change.value === "object") {
        step.change = { kind: "value", value: recorder.copy(step.change.value) };
      }
      keep(scope, step);
      if (recorder.spend() && frame.steps.length < MOST_STEPS) return;
      keep(scope, { span: routine, change: { kind: "leap" } });
      [frame.isCut, frame.names] = [true, []];
    },
    fail(scope, span, thrown, inside) {
      if (!isFailing) keep(scope, { span, change: outcomeOf(thrown), inside });
      isFailing = true;
    },
    recover() {
      recorder.goOn();
      isFailing = false;
    },
    turn: recorder.turn,
    changed: recorder.changed,
    readTop(name) {
      if (name === "Date" || outline.variables.includes(name)) recorder.sawChanging(name);
      return readTop(unit, name);
    },
    textOf: ({ from, to }) => outline.text.slice(from, to),
    closure: (inner, scope) => recorder.closure({ unit, outline, routine: inner, scope }),
  };
}
