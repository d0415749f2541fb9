// Much input makes no difference a moment later: a left and then a right, or a key that a later one overrules.
// Each try plays only that moment, so this suits a play of any length.
import { alike } from "../../../values/alike.ts";
import { singleSteps } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { startingWorld } from "../../../world/simulate.ts";
import { isButtonDown } from "../../../world/trace/held.ts";
import { dispatchOf, firstState, nextState, type PlayState } from "../play.ts";
import { mendedPlay } from "../player/possible.ts";
import type { Script } from "../script.ts";
import { isAction } from "./dropping.ts";
import type { Pass } from "./shrink.ts";

/** How many steps later two plays are compared, and how many inputs are tried as undoing the first. */
const [MOMENT, MOST_PARTNERS] = [10, 3];
/** What the tries cost, in steps, for each event of the play. They make none of a step's checks. */
const EFFORT_PER_EVENT = 3;

type Events = readonly SharedEvent[];

/** Cuts out the input that makes no difference. */
export function dropIdleInput<W>(program: AnyProgram<W>): Pass<W> {
  const dispatch = dispatchOf(program);
  const step = (state: PlayState<W>, event: SharedEvent): PlayState<W> =>
    nextState(program, state, event, dispatch(state.world, event));

  /** The steps of a moment without its first, and perhaps one more, if they come to the same. */
  function shortened(from: PlayState<W>, moment: Events, isStrict: boolean): Events | undefined {
    const [end, rest] = [moment.reduce(step, from), moment.slice(1)];
    const partners = [...rest.keys()].filter((at) => isAction(rest[at] as SharedEvent));
    const tries = [rest, ...partners.slice(0, MOST_PARTNERS).map((at) => rest.toSpliced(at, 1))];
    return tries
      .map((others) => (isStrict ? mendedPlay(program, others, from) : others))
      .find((others) => {
        // Mending puts back a release that was dropped before a leave.
        if (others.length >= moment.length) return false;
        try {
          const reached = others.reduce(step, from);
          return alike(reached.world, end.world) && (!isStrict || gripOf(reached) === gripOf(end));
        } catch {
          return false;
        }
      });
  }

  /** The play with every such cut made, if there is any. */
  function cutDown({ origin, events }: Script<W>, isStrict: boolean): Events | undefined {
    // The last step may well throw, so it is never taken. The next one is at the end of `ahead`.
    const ahead = [...singleSteps(events)].reverse();
    const [length, last] = [ahead.length, ahead.splice(0, 1)];
    const kept: SharedEvent[] = [];
    try {
      let state = firstState(origin, startingWorld(seenBy(program), origin));
      for (let next = ahead.at(-1); next !== undefined; next = ahead.at(-1)) {
        const others = isAction(next)
          ? shortened(state, ahead.slice(-MOMENT).reverse(), isStrict)
          : undefined;
        if (others === undefined) {
          state = step(state, next);
          kept.push(...ahead.splice(-1));
        } else {
          ahead.splice(-MOMENT, MOMENT, ...others.toReversed());
        }
      }
    } catch {
      return undefined; // A handler that is not repeatable may throw in one play and not in the next.
    }
    return kept.length + 1 < length ? [...kept, ...last] : undefined;
  }

  // A cut that leaves other keys down may make later input impossible, and one such spoils them all.
  return ({ best, attempt, isSpent, spend }) => {
    if (isSpent()) return;
    const script = best();
    const bold = cutDown(script, false);
    const safe = bold === undefined || attempt(bold) ? undefined : cutDown(script, true);
    if (safe !== undefined) attempt(safe);
    spend(script.events.length * EFFORT_PER_EVENT);
  };
}

/** All that decides which input is possible next. */
function gripOf<W>({ held, roster }: PlayState<W>): string {
  const grips = [held, ...roster.present.values()];
  return JSON.stringify(
    grips.map((one) => [one.keys, isButtonDown(one), one.mouse?.action === "leave"]),
  );
}
