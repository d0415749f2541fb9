// Holding left for 5 ticks and then right for 11 often comes to holding right for 6.
import { singleSteps } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { unnamed } from "../script.ts";
import { groupOf, MOST_EVENTS_FOR_PAIRS } from "./dropping.ts";
import type { Shrinking } from "./shrink.ts";

/** Where among a play's steps a key goes down and comes up, and where the ticks between are. */
interface Hold {
  readonly press: number;
  readonly release: number;
  readonly ticks: readonly number[];
}

/** Tries doing without one hold of a key, and taking as long off either end of a longer one. */
export function cancelHolds<W>({ best, attempt, isSpent }: Shrinking<W>): void {
  if (isSpent() || best().events.length > MOST_EVENTS_FOR_PAIRS) return;
  const steps = [...singleSteps(best().events)];
  const holds = holdsIn(steps);
  for (const short of holds) {
    for (const long of holds.filter(({ ticks }) => ticks.length > short.ticks.length)) {
      if (isSpent()) return;
      const moving = (from: number, to: number | undefined): readonly SharedEvent[] =>
        steps.flatMap((step, at) => {
          if ([short.press, short.release, from].includes(at)) return [];
          return at === to ? [steps[from] as SharedEvent, step] : [step];
        });
      const { length } = short.ticks;
      if (attempt(moving(long.release, long.ticks.at(-length)))) return;
      if (attempt(moving(long.press, long.ticks[length]))) return;
    }
  }
}

function holdsIn(steps: readonly SharedEvent[]): readonly Hold[] {
  return steps.flatMap((step, press) => {
    if (unnamed(step).kind !== "key") return [];
    const release = steps.findIndex(
      (later, at) =>
        at > press && unnamed(later).kind === "release" && groupOf(later) === groupOf(step),
    );
    const ticks = [...steps.keys()].filter(
      (at) => at > press && at < release && steps[at]?.kind === "tick",
    );
    return ticks.length > 0 ? [{ press, release, ticks }] : [];
  });
}
