import { stepsIn } from "../../../world/event.ts";
import { dispatch } from "../../../world/dispatch.ts";
import type { Program } from "../../../world/program.ts";
import { startingWorld } from "../../../world/simulate.ts";
import type { Novelty } from "../search/archive.ts";
import { spendEffort, spendShapes, type Budget } from "../search/budget.ts";
import { scriptOf, type Position } from "../search/play.ts";
import type { Find } from "../search/quest.ts";
import { checkDrawing } from "./drawing.ts";
import { checkRepeats } from "./repeating.ts";

/** Makes the checks that cost too much for every step: drawing a world, and playing a stretch twice. */
export interface Inspector<W> {
  readonly review: (from: Position<W>, to: Position<W>, novelty: Novelty) => void;
  /** Plays the earliest stretches once more. By now, a handler that reads the time gets another. */
  readonly lookBack: () => Find<W> | undefined;
}

/** A world is drawn, or a stretch repeated, while that check has had less than this share of the steps. */
const SHARE_FOR_DRAWING = { milestone: 0.25, new: 0.05, variation: 0.03, known: 0.005 };
const SHARE_FOR_REPEATS = { milestone: 0.5, new: 0.25, variation: 0.2, known: 0.05 };
/** In a small program, this is enough to check every world. */
const HEAD_START = 20_000;
const STRETCHES_KEPT = 200;
const STEPS_PER_COMPARISON = 2;

/** Makes an inspector that pays for its work out of this budget. */
export function createInspector<W>(program: Program<W>, budget: Budget): Inspector<W> {
  const kept: (readonly [Position<W>, Position<W>])[] = [];
  let [draws, repeated] = [0, 0];

  function repeat(from: Position<W>, to: Position<W>): void {
    const { seed } = to.origin;
    checkRepeats(to.world, () =>
      to.depth === 0
        ? startingWorld(program, { seed, from: to.origin.from })
        : playBare(program, from.world, to, to.depth - from.depth),
    );
  }

  function review(from: Position<W>, to: Position<W>, novelty: Novelty): void {
    const steps = HEAD_START + budget.steps;
    if (draws < steps * SHARE_FOR_DRAWING[novelty]) {
      draws++;
      spendShapes(budget, checkDrawing(program, to.world));
    }
    if (repeated < steps * SHARE_FOR_REPEATS[novelty]) {
      const cost = to.depth - from.depth + STEPS_PER_COMPARISON;
      repeated += cost;
      spendEffort(budget, (cost * budget.price) / 2);
      repeat(from, to);
    }
    const isKept =
      novelty === "milestone" || (novelty === "new" && kept.length < STRETCHES_KEPT / 2);
    if (isKept && kept.length < STRETCHES_KEPT / budget.price) kept.push([from, to]);
  }

  function lookBack(): Find<W> | undefined {
    for (const [from, to] of kept) {
      try {
        repeat(from, to);
      } catch (thrown) {
        return { kind: "thrown", script: scriptOf(to), thrown };
      }
    }
    return undefined;
  }

  return { review, lookBack };
}

/** Takes the steps of a position's last stretch again. They have passed `step`'s checks once already. */
function playBare<W>(program: Program<W>, from: W, { history }: Position<W>, steps: number): W {
  let [world, left] = [from, steps];
  for (const event of history?.events ?? []) {
    for (let count = Math.min(stepsIn(event), left); count > 0; count--, left--) {
      world = dispatch(program, world, event);
    }
  }
  return world;
}
