import { expectEvent, type WorldEvent } from "./event.ts";
import { ask, type Answer } from "./guards/blame.ts";
import type { Program } from "./program.ts";
import { sceneOf } from "./scene.ts";
import { startingWorld } from "./simulate.ts";
import { isStopped, step } from "./step.ts";
import type { Trace } from "./trace/trace.ts";

const EVENTS: Answer<readonly WorldEvent[]> = { words: "a list of events", test: Array.isArray };

/**
 * The events that a new game begins with when a play, which ended in `last`, is restarted: those of
 * `toRestart`, or else the files that were opened. Being events, they replay with its trace.
 */
export function restartEvents<W>(program: Program<W>, play: Trace, last: W): readonly WorldEvent[] {
  if (program.toRestart === undefined) return filesOpenedIn(program, play);
  const events = ask("toRestart", program.toRestart, last, EVENTS);
  for (const event of events) expectEvent("toRestart", event);
  return events;
}

/** A file that breaks or ends the game is left out, or no restart would ever get past it. */
function filesOpenedIn<W>(program: Program<W>, { seed, events }: Trace): readonly WorldEvent[] {
  let world: W | undefined;
  return events.filter((event) => {
    if (event.kind !== "load") return false;
    try {
      const next = step(
        program,
        world === undefined ? startingWorld(program, { seed }) : world,
        event,
      );
      sceneOf(program, next);
      if (isStopped(program, next)) return false;
      world = next;
      return true;
    } catch {
      return false;
    }
  });
}
