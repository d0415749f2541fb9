// A step of the debugger, as something to step through.
import type { Playback } from "../../../src/tools/debugger/model/playback.ts";
import { dispatch } from "../../../src/world/dispatch.ts";
import { kindOf } from "../../../src/world/event-kinds.ts";
import { makeSeed } from "../../../src/world/random.ts";
import type { Outline, Routine } from "../syntax.ts";
import type { Recording } from "./machine.ts";
import type { Frame } from "./recording.ts";

export interface GameStep {
  readonly title: string;
  /** Calls the handlers as the game did, and gives the new world. */
  readonly task: () => unknown;
}

/** Pauses the game, and gives the step that it has on show. */
export function gameStepOf({ timeline, playhead, publish }: Playback): GameStep {
  playhead.pause();
  publish();
  const { program } = timeline;
  const step = playhead.step();
  const event = step === 0 ? undefined : timeline.events.eventAt(step);
  const before = step === 0 ? program.initial : timeline.worldAt(step - 1);
  function start(): unknown {
    const { seed, from } = timeline.trace(0);
    return from ?? (program.onStart ? program.onStart(before, makeSeed(seed)) : before);
  }
  return {
    title: `Step ${step}: ${event ? kindOf(event).inWords(event) : "the first world"}`,
    task() {
      const world = event ? dispatch(program, before, event) : start();
      if (world === undefined) return world;
      const isOver = program.stopWhen?.(world) === true;
      ((isOver ? program.lastScene : undefined) ?? program.toDraw)(world);
      return world;
    },
  };
}

/** A frame of one step, whose calls are the handlers. */
export function frameAround(title: string, { inside, outcome }: Recording): Frame {
  const span = { from: 0, to: title.length };
  const routine: Routine = {
    ...span,
    name: "",
    parameters: { kind: "list", parts: [] },
    body: { ...span, bare: span, kind: "literal", value: undefined },
    own: [],
    captured: [],
    listed: [],
    isArrow: true,
    assignsOutside: false,
  };
  const outline: Outline = { file: "", text: title, routines: {}, line: routine, variables: [], mutates: false };
  const steps = [{ span, change: outcome, inside }];
  return { outline, routine, args: [], steps, outcome, isCut: false, names: [] };
}
