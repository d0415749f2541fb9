import type { Arbitrary } from "fast-check";
import { expectEvent, singleSteps, type WorldEvent } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import type { Dice } from "../search/dice.ts";
import type { Mover } from "../search/types.ts";
import { samplesOf } from "./samples.ts";

/** fast-check is slower than most handlers, so events are drawn from a pool that changes slowly. */
const POOL = 1000;
const CHANCE_OF_A_FRESH_EVENT = 0.1;

/** A mover that does only what an arbitrary says, whether or not a person could. */
export function moverOf(events: Arbitrary<WorldEvent>, dice: Dice): Mover<unknown, SharedEvent> {
  const sample = samplesOf(events, dice);
  const pool: WorldEvent[] = [];

  function next(): WorldEvent {
    if (pool.length === POOL && !dice.chance(CHANCE_OF_A_FRESH_EVENT)) return dice.oneOf(pool);
    const event = expectEvent("checkProgram's events", sample().value);
    pool[pool.length < POOL ? pool.length : dice.below(POOL)] = event;
    return event;
  }

  return {
    hasInput: true,
    hasFewMoves: false,
    newPace: () => (move) => move,
    mend: (_, move) => move,
    newStyle() {
      const mostRepeats = dice.oneOf([1, 1, 8]);
      return () => {
        const event = next();
        const times = event.kind === "key" ? 1 + dice.below(mostRepeats) : 1;
        return [...singleSteps(Array.from({ length: times }, () => event))];
      };
    },
  };
}
