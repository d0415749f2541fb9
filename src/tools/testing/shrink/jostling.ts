// An input often cannot go unless another comes a little sooner or later to make up for it. No order of
// tries suits every game, so these are random, and one that gains nothing is kept too, as a step on the way.
import { countSteps, singleSteps } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { createDice, type Dice } from "../search/dice.ts";
import type { Shrinking } from "./shrink.ts";

/** A play with fewer is readable as it is, and in one with more a random try seldom works. */
const [FEWEST_EVENTS, MOST_EVENTS] = [12, 100];
/** It ends after this many tries in a row that leave as many events. */
const PATIENCE = 600;
/** A try changes a few inputs. Each is moved by up to so many steps, or else dropped. */
const [MOST_CHANGES, FARTHEST, CHANCE_OF_MOVING] = [3, 32, 0.7];

/** Tries moving inputs in time, and dropping others. It may use up the budget, so it goes last. */
export function jostle<W>({ best, attempt, isSpent }: Shrinking<W>): void {
  const length = (): number => best().events.length;
  if (length() > MOST_EVENTS) return;
  const dice = createDice(countSteps(best().events));
  for (let inVain = 0; inVain < PATIENCE && length() > FEWEST_EVENTS && !isSpent(); inVain++) {
    const before = length();
    attempt(jostled([...singleSteps(best().events)], dice));
    if (length() < before) inVain = 0;
  }
}

function jostled(steps: SharedEvent[], dice: Dice): readonly SharedEvent[] {
  for (let changes = 1 + dice.below(MOST_CHANGES); changes > 0; changes--) {
    const at = dice.oneOf([...steps.keys()].filter((index) => steps[index]?.kind !== "tick"));
    const taken = steps.splice(at, 1);
    const shift = (1 + dice.mostlySmall(FARTHEST)) * dice.oneOf([-1, 1]);
    if (dice.chance(CHANCE_OF_MOVING)) steps.splice(Math.max(0, at + shift), 0, ...taken);
  }
  return steps;
}
