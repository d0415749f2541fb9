// Makes the calls that the evaluator asks for. The student's own functions wait in a list, not on
// the engine's stack. A library's function is really called, and what it calls back is recorded.
import { isOverflow } from "../../../src/messages/errors.ts";
import type { Outline, Routine } from "../syntax.ts";
import { activate, OUT_OF_TIME, outcomeOf, type Recorder, type Start } from "./activation.ts";
import type { Request, Work } from "./context.ts";
import { createCopies, type Copies } from "./copies.ts";
import { idIn, scopeOf, type Entry, type Unit } from "./hooks.ts";
import type { Inside, Outcome, Recording } from "./recording.ts";
import { offerAgain } from "./reopen.ts";
import { define, newScope } from "./scope.ts";

/** After so many steps, a call just runs, and is worked out again if it is opened. */
const ROOM = 20_000;
const ROOM_FOR_A_CALL = 4;
const PARTS_COPIED_A_STEP = 10;

/** The calls that had begun by then may take this many more. */
const OVERDRAFT = 100_000;

/** A recursion that is too deep for the stack is given that room again, so many times. */
const MOST_EXTENSIONS = 6;

/** Each call that comes back from a library is on the engine's stack. Deeper ones just run. */
const MOST_NESTED = 40;

/** A recursion this deep is taken to have no end. */
const DEEPEST = 30_000;

/** In milliseconds, well before the page would stop the program. */
const PATIENCE = 2000;

export interface Machine {
  /** Hears that a compiled function has been called. Says whether its work has been done for it. */
  enter(unit: Unit, entry: Entry): boolean;
  /** Runs this, and keeps the steps of each call of the student's functions that it makes. */
  record(task: () => unknown): Recording;
  /** Within a task, steps a routine that is not a function. */
  run(start: Start): unknown;
  /** The text of one of the student's functions. */
  sourceOf(callee: object): string | undefined;
}

type Closure = Omit<Start, "args" | "isBound">;

export function createMachine(units: readonly Unit[], now: () => number): Machine {
  const closures = new WeakMap<object, Closure>();
  let [room, extensions, nesting, version, turns, deadline] = [0, 0, 0, 0, 0, Infinity];
  let isOutOfTime = false;
  /** In the search for an error, the calls before it give their room back. */
  let seeksError = false;
  /** Has any of the student's code run unseen, and so perhaps changed something? */
  let isUnsure = false;
  let copies: Copies | undefined;
  let changing = new Set<string>();
  /** Where the calls that a library makes now are to go. */
  let sink: Inside | undefined;
  /** The id of the function that is being called only to learn its names, and then what it told. */
  let awaited = "";
  let arrived: Start | undefined;

  const recorder: Recorder = {
    copy: (value) => (copies === undefined ? value : copies.of(value)),
    spend: () => (room -= 1) > -OVERDRAFT,
    version: () => version,
    changed(what) {
      version += 1;
      if (what === "value") copies?.forget();
    },
    turn() {
      if ((turns += 1) % 64 === 0 && now() > deadline) isOutOfTime = true;
      recorder.goOn();
    },
    goOn() {
      if (isOutOfTime) throw OUT_OF_TIME;
    },
    sawChanging: (name) => void changing.add(name),
    closure(closure) {
      function made(this: unknown, ...args: unknown[]): unknown {
        return drive(startOf(closure, this, args), hasRoomForCallback() ? sink : undefined);
      }
      const { name, parameters } = closure.routine;
      const optional = parameters.parts.findIndex((it) => it?.isRest === true || it?.fallback);
      const length = optional < 0 ? parameters.parts.length : optional;
      closures.set(made, closure);
      return Object.defineProperties(made, { name: { value: name }, length: { value: length } });
    },
  };

  function startOf(closure: Closure, receiver: unknown, args: readonly unknown[]): Start {
    const scope = newScope(closure.scope);
    if (!closure.routine.isArrow) define(scope, "this", receiver);
    return { ...closure, scope, args, isBound: false };
  }

  function switchHooks(isOn: boolean): void {
    for (const { hooks } of units) hooks.isOn = isOn;
  }

  function hasRoomForCallback(): boolean {
    if (sink === undefined) return false;
    const hasRoom = room > 0 && nesting < MOST_NESTED;
    sink.isCut ||= !hasRoom;
    return hasRoom;
  }

  function enter(unit: Unit, entry: Entry): boolean {
    const { outline } = unit;
    const routine = outline?.routines[entry[0]];
    const isAwaited = entry[0] === awaited;
    if (!outline || !routine || routine.assignsOutside || !(isAwaited || hasRoomForCallback())) {
      if (isAwaited) awaited = "";
      if (room <= 0) switchHooks(false);
      isUnsure = true;
      return false;
    }
    const scope = scopeOf(routine, entry);
    const start = { unit, outline, routine, scope, args: argsIn(routine, entry), isBound: true };
    if (isAwaited) [awaited, arrived] = ["", start];
    else unit.hooks.result = drive(start, sink);
    return true;
  }

  /** Calls a function for real. One of the student's may only tell its names: see `arrived`. */
  function apply(request: Request): unknown {
    const { callee, receiver, args, isNew, inside, mutates } = request;
    const id = isNew ? "" : idIn(callee);
    const hasRoom = inside !== undefined && room > 0;
    if (callee === Math.random) changing.add("Math.random");
    [sink, awaited] = [inside, hasRoom ? id : ""];
    const before = inside && !hasRoom ? args.map((arg) => recorder.copy(arg)) : args;
    let outcome: Outcome = { kind: "unfinished" };
    try {
      const called = callee as () => unknown;
      const value: unknown = isNew
        ? Reflect.construct(called, args)
        : Reflect.apply(called, receiver, args);
      recorder.goOn();
      outcome = { kind: "value", value };
      return value;
    } catch (thrown) {
      outcome = outcomeOf(thrown);
      throw thrown;
    } finally {
      [sink, awaited] = [undefined, ""];
      if (mutates || (isUnsure && copies !== undefined)) recorder.changed("value");
      const isOwn = id !== "" || closures.has(callee);
      const isUnseen = !hasRoom && (isOwn || args.some((arg) => typeof arg === "function"));
      if (inside && isOwn && isUnseen) inside.isDirect = true;
      if (inside && (inside.isCut || isUnseen)) {
        const first =
          outcome.kind === "value" ? { ...outcome, value: recorder.copy(outcome.value) } : outcome;
        offerAgain(inside, request, { args: before, outcome: first }, record);
      }
    }
  }

  /** The first calls of a deep recursion wait in the list, until the rest fit on the stack. */
  function applyDeep(request: Request): unknown {
    try {
      return apply(request);
    } catch (thrown) {
      const { callee, inside } = request;
      const mayRepeat = inside && room <= 0 && copies === undefined && idIn(callee) !== "";
      if (!mayRepeat || !isOverflow(thrown) || (extensions += 1) > MOST_EXTENSIONS) throw thrown;
      [room, inside.isCut, inside.reopen] = [ROOM, false, undefined];
      switchHooks(true);
      return apply(request);
    }
  }

  /** Answers a request with a value, or with the work of one of the student's functions. */
  function serve(request: Request, waiting: Work[]): unknown {
    recorder.turn();
    if (waiting.length > DEEPEST) throw new RangeError("Maximum call stack size exceeded");
    const { callee, receiver, args, isNew, inside } = request;
    const closure = isNew || (inside && room <= 0) ? undefined : closures.get(callee);
    const value = closure === undefined ? applyDeep(request) : undefined;
    const start = closure ? startOf(closure, receiver, args) : arrived && { ...arrived, args };
    arrived = undefined;
    if (start === undefined) return value;
    if (inside !== undefined) inside.isDirect = true;
    waiting.push(begin(start, inside));
    return undefined;
  }

  function begin(start: Start, inside: Inside | undefined): Work {
    if (inside !== undefined) room -= ROOM_FOR_A_CALL;
    return activate(start, inside, recorder);
  }

  function drive(start: Start, inside: Inside | undefined): unknown {
    recorder.turn();
    if (isUnsure && copies !== undefined) recorder.changed("value");
    const [outerSink, outerAwaited] = [sink, awaited];
    [sink, awaited, nesting] = [undefined, "", nesting + 1];
    const waiting = [begin(start, inside)];
    let [value, isThrown]: [unknown, boolean] = [undefined, false];
    for (let work = waiting.at(-1); work !== undefined; work = waiting.at(-1)) {
      let request: Request | undefined;
      try {
        const next = isThrown ? work.throw(value) : work.next(value);
        if (next.done !== true) request = next.value;
        value = request === undefined ? next.value : serve(request, waiting);
        isThrown = false;
      } catch (thrown) {
        [value, isThrown] = [thrown, true];
      }
      if (request === undefined) waiting.pop();
    }
    [sink, awaited, nesting] = [outerSink, outerAwaited, nesting - 1];
    if (isThrown) throw value;
    if (seeksError && nesting === 0 && inside !== undefined) {
      [inside.calls, inside.isCut, room] = [[], true, ROOM];
      switchHooks(true);
    }
    return value;
  }

  function record(task: () => unknown, isForError = false): Recording {
    const inside: Inside = { calls: [], isCut: false };
    const mutates = units.some(({ outline }) => outline?.mutates);
    copies = mutates ? createCopies((parts) => (room -= parts / PARTS_COPIED_A_STEP)) : undefined;
    [room, nesting, deadline, sink] = [ROOM, 0, now() + PATIENCE, inside];
    [isUnsure, seeksError, extensions, changing] = [false, isForError, 0, new Set()];
    switchHooks(true);
    try {
      const value = task();
      recorder.goOn();
      return { inside, outcome: { kind: "value", value }, changing };
    } catch (thrown) {
      return { inside, outcome: outcomeOf(isOutOfTime ? OUT_OF_TIME : thrown), changing };
    } finally {
      switchHooks(false);
      seeksError = false;
      [copies, deadline, isOutOfTime, sink] = [undefined, Infinity, false, undefined];
    }
  }

  function sourceOf(callee: object): string | undefined {
    const id = idIn(callee);
    const textOf = (outline?: Outline, routine?: Routine): string | undefined =>
      routine && outline?.text.slice(routine.from, routine.to);
    const { outline, routine } = closures.get(callee) ?? {};
    const home = units.findLast((unit) => unit.outline?.routines[id])?.outline;
    return textOf(outline, routine) ?? textOf(home, home?.routines[id]);
  }

  return { enter, record, run: (start) => drive(start, sink), sourceOf };
}

function argsIn({ parameters, own }: Routine, entry: Entry): readonly unknown[] | undefined {
  const isPlain = parameters.parts.every((part) => part?.target.kind === "name" && !part.isRest);
  return isPlain ? entry.slice(1, 1 + own.length) : undefined;
}
