// A step of the debugger, as something to step through.
import type { Playback } from "../../../src/tools/debugger/model/playback.ts";
import { kindOf } from "../../../src/world/event-kinds.ts";
import { seal } from "../../../src/world/guards/seal.ts";
import { isPlayerEvent, playerKindOf, type SharedEvent } from "../../../src/world/players/event.ts";
import { seenBy } from "../../../src/world/players/program.ts";
import { dispatchAny } from "../../../src/world/players/step.ts";
import { makeSeed } from "../../../src/world/random.ts";
import type { Outline, Routine } from "../syntax.ts";
import type { Machine } from "./machine.ts";
import type { Frame, Recording } from "./recording.ts";

/** Pauses the game, and calls its handlers again for the step that it has on show. */
export function recordEvent(
  { timeline, playhead, publish }: Playback,
  machine: Machine,
): { readonly root: Frame; readonly recording: Recording } {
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

  /** Apart from the handler, which may have used all the room. */
  function draw(world: unknown): Recording {
    seal(world, before);
    return machine.record(() => {
      program.checkWith?.(world);
      const isOver = program.stopWhen?.(world) === true;
      for (const player of timeline.viewersAt(step)) {
        const { lastScene, toDraw } = seenBy(program, player);
        ((isOver ? lastScene : undefined) ?? toDraw)(world);
      }
      return world;
    });
  }

  const handled = machine.record(() => (event ? dispatchAny(program, before, event) : start()));
  const { outcome } = handled;
  const drawn =
    outcome.kind === "value" && outcome.value !== undefined ? draw(outcome.value) : undefined;
  const recording = {
    inside: { calls: [...handled.inside.calls, ...(drawn?.inside.calls ?? [])], isCut: false },
    outcome: drawn?.outcome ?? outcome,
    changing: new Set([...handled.changing, ...(drawn?.changing ?? [])]),
  };
  const title = `Step ${step}: ${event ? inWords(event) : "the first world"}`;
  return { root: frameAround(title, recording), recording };
}

function inWords(event: SharedEvent): string {
  return isPlayerEvent(event) ? playerKindOf(event).inWords(event) : kindOf(event).inWords(event);
}

/** A frame of one step, whose calls are the handlers. */
function frameAround(title: string, { inside, outcome }: Recording): Frame {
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
  const outline: Outline = {
    file: "",
    text: title,
    routines: {},
    line: routine,
    variables: [],
    mutates: false,
  };
  const steps = [{ span, change: outcome, inside }];
  return { outline, routine, args: [], steps, outcome, isCut: false, names: [] };
}
