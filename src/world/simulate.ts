import { expectList, expectOptions } from "../messages/arguments.ts";
import { expectEvent, type WorldEvent } from "./event.ts";
import { expectProgram } from "./guards/expect-program.ts";
import type { Program } from "./program.ts";
import { checkedWorld, initialWorld, step } from "./step.ts";

/** Where a play begins: in the program's own first world for this seed, or in the world `from`. */
export interface Start<W> {
  readonly seed?: number | undefined;
  readonly from?: W | undefined;
}

/** Plays a list of events with no screen, and gives the last world. */
export function simulate<W>(
  program: Program<W>,
  events: readonly WorldEvent[],
  start: Start<W> = {},
): W {
  expectProgram("simulate", program);
  expectList("simulate", "the events", events);
  // A trace is a start too: simulate(program, trace.events, trace).
  expectOptions("simulate", start, ["seed", "from", "events", "checksums"]);
  return events.reduce(
    (world, event) => step(program, world, expectEvent("simulate", event)),
    startingWorld(program, start),
  );
}

/** The first world of a play. */
export function startingWorld<W>(program: Program<W>, { seed, from }: Start<W>): W {
  return from === undefined
    ? initialWorld(program, seed)
    : checkedWorld(program, from, "The initial world (from)");
}
