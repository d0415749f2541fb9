// Where the student is in a recording, and how that moves.
import { isOverflow } from "../../../src/messages/errors.ts";
import type { Move } from "../protocol.ts";
import type { Frame, Inside, Step } from "./recording.ts";

/** A call that the student is in. */
export interface Stop {
  readonly frame: Frame;
  /** Those that are shown. After the last of them comes the call's answer. */
  readonly steps: readonly Step[];
  at: number;
  /** Which it is among the calls that its caller's step made. */
  readonly index: number;
}

export interface Tour {
  /** From the outermost call to the one on show. */
  readonly path: readonly Stop[];
  here(): Stop;
  move(move: Move): void;
}

function stopAt(frame: Frame, index: number): Stop {
  return { frame, steps: frame.steps.filter((step) => step.isSilent !== true), at: 0, index };
}

/** Which of these calls let the error out, or -1. */
export function culpritIn({ calls }: Inside): number {
  return calls.findLastIndex(({ outcome }) => outcome.kind === "thrown");
}

/** For so many milliseconds, the search for an error may work calls out again. */
const LONGEST_SEARCH = 2000;

export function createTour(root: Frame, now: () => number): Tour {
  const path = [stopAt(root, 0)];
  const here = (): Stop => path.at(-1) as Stop;
  const stepNow = (): Step | undefined => here().steps[here().at];
  const toEnd = (): void => void (here().at = here().steps.length);

  /** Goes into one of the calls that this step makes, if there is such a one. */
  function enter(index: number): boolean {
    const frame = stepNow()?.inside?.calls[index];
    return frame !== undefined && path.push(stopAt(frame, index)) > 0;
  }

  function next(): void {
    const inside = stepNow()?.inside;
    if (inside?.calls.length === 0) inside.reopen?.();
    if (!enter(0)) over();
  }

  function over(): void {
    if (stepNow() !== undefined) here().at += 1;
    else if (path.length > 1 && !enter((path.pop() as Stop).index + 1)) here().at += 1;
  }

  function back(): void {
    if (here().at > 0) {
      here().at -= 1;
      if (enter((stepNow()?.inside?.calls.length ?? 0) - 1)) toEnd();
    } else if (path.length > 1 && enter((path.pop() as Stop).index - 1)) toEnd();
  }

  function toError(): void {
    const deadline = now() + LONGEST_SEARCH;
    path.length = 1;
    for (;;) {
      here().at = Math.max(
        0,
        here().steps.findLastIndex(({ change }) => change.kind === "thrown"),
      );
      const { change, inside } = stepNow() ?? {};
      if (inside === undefined || change?.kind !== "thrown") return;
      // Opening each call of a recursion that has no end would have none either.
      if (culpritIn(inside) < 0 && !isOverflow(change.thrown) && now() < deadline)
        inside.reopen?.();
      if (!enter(culpritIn(inside))) return;
    }
  }

  function move(order: Move): void {
    switch (order.kind) {
      case "into":
        enter(order.call);
        break;
      case "up":
        path.length = Math.max(1, Math.min(path.length, order.depth + 1));
        break;
      case "out":
        if (path.length > 1 && path.pop()) here().at += 1;
        break;
      case "start":
        here().at = 0;
        break;
      default:
        ({ next, back, over, end: toEnd, error: toError })[order.kind]();
    }
  }

  return { path, here, move };
}
