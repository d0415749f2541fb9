// The stepper, as the sandbox sees it.
import type { Playback } from "../../../src/tools/debugger/model/playback.ts";
import type { Module } from "../../language/protocol.ts";
import { messageOf } from "../../runner/output.ts";
import type { News } from "../../runner/protocol.ts";
import type { StepperAnswer, StepperOrder, Subject } from "../protocol.ts";
import type { Routine } from "../syntax.ts";
import { recordEvent } from "./event.ts";
import { idleHooks, scopeOf, type Entry, type Hooks, type Unit } from "./hooks.ts";
import { createMachine } from "./machine.ts";
import type { Frame, Recording } from "./recording.ts";
import { createShapes, type Depiction } from "./shapes.ts";
import { createTour, type Tour } from "./tour.ts";
import { viewOf } from "./view.ts";

const UNKNOWN_SYNTAX =
  "This cannot be stepped through. The stepper takes one expression, with no await or class in it.";

export interface Stepper {
  /** For a file that is about to run. `around` is what a line from the prompt can see. */
  readonly hooksFor: (module: Module, around: object | undefined) => Hooks;
  /** Marks the news of a check as something that can be stepped through. */
  mark(news: News): News;
  /** While this holds, the program is only being worked out again. */
  isRecording(): boolean;
  obey(order: StepperOrder): StepperAnswer;
  /** The call that the stepper was last opened on. */
  root(): Frame | undefined;
}

export interface StepperOptions {
  readonly paint: Depiction["paint"];
  /** The names that the prompt can see. */
  readonly scope: () => object | undefined;
  readonly playback: () => Playback | undefined;
  /** Runs this so that a check in it throws if it fails, and is not listed. */
  readonly unlisted: <T>(task: () => T) => T;
  /** In milliseconds. */
  readonly now: () => number;
}

interface Check {
  readonly unit: Unit;
  readonly entry: Entry;
  readonly hasPassed?: boolean;
}

export function createStepper({ paint, scope, playback, unlisted, now }: StepperOptions): Stepper {
  const units: Unit[] = [];
  const machine = createMachine(units, now);
  const listed: Check[] = [];
  /** The check whose arguments are being worked out, or whose verdict is being given. */
  let current: Check | undefined;
  let isRecording = false;
  let opened: { readonly tour: Tour; readonly notes: readonly string[] } | undefined;

  function hooksFor({ file, outline }: Module, around: object | undefined): Hooks {
    const hooks: Hooks = {
      isOn: false,
      enter: (entry) => machine.enter(unit, entry),
      beginCheck(entry) {
        const outer = current;
        current = { unit, entry };
        return outer;
      },
      endCheck(outer, result) {
        current = outer as Check | undefined;
        return result;
      },
    };
    const unit: Unit = { file, outline, hooks, around };
    units.push(unit);
    return hooks;
  }

  function mark(news: News): News {
    if (current === undefined || news.kind !== "check") return news;
    const steps = listed.push({ ...current, hasPassed: news.hasPassed }) - 1;
    current = undefined;
    return { ...news, steps };
  }

  function record(unit: Unit, routine: Routine | undefined, entry: Entry): Recording | undefined {
    const { outline } = unit;
    if (outline === undefined || routine === undefined) return undefined;
    const start = {
      unit,
      outline,
      routine,
      scope: scopeOf(routine, entry),
      args: [],
      isBound: true,
    };
    return machine.record(() => machine.run(start));
  }

  function show(root: Frame, { changing }: Recording, ...warnings: readonly string[]): void {
    const notes = [...changing].map(
      (name) => `This uses ${name}, which can change, so it may not go as it did in the program.`,
    );
    opened = { tour: createTour(root, now), notes: notes.length > 0 ? notes : warnings };
  }

  /** Returns the reason if it cannot. */
  function open(subject: Subject): string | undefined {
    if (subject.kind === "event") {
      const game = playback();
      if (game === undefined) return "There is no game to step through.";
      const { root, recording } = recordEvent(game, machine);
      show(root, recording);
      opened?.tour.move({ kind: "into", call: 0 });
      return undefined;
    }
    const check = subject.kind === "check" ? listed[subject.id] : undefined;
    let recording =
      check && record(check.unit, check.unit.outline?.routines[check.entry[0]], check.entry);
    if (subject.kind === "line") {
      const { outline } = subject;
      const unit = { file: outline.file, outline, hooks: idleHooks(), around: scope() };
      units.push(unit);
      recording = record(unit, outline.line, [""]);
    }
    const root = recording?.inside.calls[0];
    if (recording === undefined || root === undefined) return UNKNOWN_SYNTAX;
    const differs = check && root.outcome.kind === (check.hasPassed ? "thrown" : "value");
    const warning = `This check ${check?.hasPassed ? "passed" : "failed"} when the program ran, so something that it uses has changed since.`;
    show(root, recording, ...(differs ? [warning] : []));
    return undefined;
  }

  function obey(order: StepperOrder): StepperAnswer {
    if (order.kind === "open") {
      for (const unit of units) unit.outline ??= order.outlines.find((it) => it.file === unit.file);
      opened = undefined;
      const refusal = open(order.subject);
      if (refusal !== undefined) return { refusal };
    } else opened?.tour.move(order);
    if (opened === undefined) return { refusal: "There is nothing to step through." };
    const shapes = createShapes({ paint, sourceOf: (callee) => machine.sourceOf(callee) });
    return viewOf(opened.tour, shapes, opened.notes);
  }

  return {
    hooksFor,
    mark,
    isRecording: () => isRecording,
    obey(order) {
      isRecording = true;
      try {
        return unlisted(() => obey(order));
      } catch (thrown) {
        return { refusal: `This cannot be stepped through: ${messageOf(thrown)}` };
      } finally {
        [isRecording, current] = [false, undefined];
      }
    },
    root: () => opened?.tour.path[0]?.frame,
  };
}
