// The checks that cost too much for every step: drawing a world, and making a move twice.
import type { SharedEvent } from "../../../world/players/event.ts";
import { seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { startingWorld } from "../../../world/simulate.ts";
import { dispatchOf, type PlayState } from "../play.ts";
import type { Script } from "../script.ts";
import { spendEffort, spendShapes, type Budget } from "../search/budget.ts";
import { eventsOf, type Node } from "../search/node.ts";
import { checkDrawing } from "./drawing.ts";
import { checkRepeats } from "./repeating.ts";

type PlayNode<W> = Node<PlayState<W>, SharedEvent>;

export interface SpotChecks<W> {
  readonly check: (node: PlayNode<W>, from: PlayNode<W> | undefined) => void;
  /** Makes the earliest moves once more. By now, a handler that reads the time gets another. */
  readonly lookBack: () => { readonly script: Script<W>; readonly thrown: unknown } | undefined;
}

/** A check is made while it has had less than this share of the steps, which is more for a newer world. */
const SHARES = { value: 0.5, part: 0.1, whole: 0.06, none: 0.04 };
/** In a small program, this is enough to check every world. */
const HEAD_START = 30_000;
const MOVES_KEPT = 100;
const SHAPES_PER_STEP = 4;

/** Makes spot checks that are paid for out of this budget. */
export function createSpotChecks<W>(program: AnyProgram<W>, budget: Budget): SpotChecks<W> {
  const kept: (readonly [PlayNode<W>, PlayNode<W> | undefined])[] = [];
  // Each class of novelty has an account of its own, so that the common never starve the rare.
  const [drawn, repeated] = [0, 1].map(() => ({ value: 0, part: 0, whole: 0, none: 0 })) as [
    typeof SHARES,
    typeof SHARES,
  ];

  function repeat({ state, history }: PlayNode<W>, from: PlayNode<W> | undefined): void {
    checkRepeats(state.world, () =>
      from === undefined
        ? startingWorld(seenBy(program), state.origin)
        : (history?.move ?? []).reduce(dispatchOf(program), from.state.world),
    );
  }

  function check(node: PlayNode<W>, from: PlayNode<W> | undefined): void {
    // The end of a game is drawn as no other world is.
    const novelty =
      node.state.status === "stopped" && node.novelty !== "value" ? "part" : node.novelty;
    const allowance = (HEAD_START + budget.steps) * SHARES[novelty];
    if (drawn[novelty] < allowance) {
      const shapes = checkDrawing(program, node.state);
      drawn[novelty] += 1 + shapes / SHAPES_PER_STEP;
      spendShapes(budget, shapes);
    }
    if (repeated[novelty] < allowance) {
      const cost = 2 + node.steps - (from?.steps ?? 0);
      repeated[novelty] += cost;
      spendEffort(budget, (cost * budget.price) / 2);
      repeat(node, from);
    }
    if (novelty === "value" && kept.length < MOVES_KEPT / budget.price) kept.push([node, from]);
  }

  function lookBack(): ReturnType<SpotChecks<W>["lookBack"]> {
    for (const [node, from] of kept) {
      try {
        repeat(node, from);
      } catch (thrown) {
        return { script: { origin: node.state.origin, events: eventsOf(node.history) }, thrown };
      }
    }
    return undefined;
  }

  return { check, lookBack };
}
