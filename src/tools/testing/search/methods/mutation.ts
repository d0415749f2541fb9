// Mutation, as in a fuzzer: go back a little in the play that has come furthest, wait, slip in an input or two,
// and let the game run on. It finds the few ticks in which a jump must be made.
import { heightOf, STEPS, type Objective } from "../archive.ts";
import { createBandit } from "../bandit.ts";
import { eventsOf, type Node, type State } from "../node.ts";
import { isRestless } from "../trend.ts";
import type { Method, Search } from "../types.ts";

const TRIES_PER_TURN = 24;
/** The most steps that a try goes back, and how many times a move's usual time it then waits. */
const REACH = 56;
const DELAYS = [0.2, 0.5, 1];
/** The chance of one more. A jump from a standstill may need a run-up. */
const ANOTHER_INPUT = 0.35;
const MOST_WAITS = 20;
/** An objective that has had this many records tells a near miss from a wide one. */
const MANY_RECORDS = 32;

export function mutation<S extends State, E>(search: Search<S, E>): Method | undefined {
  const { archive, config } = search;
  const { dice, mover, budget } = config;
  const { oneInput } = mover;
  if (oneInput === undefined) return undefined;

  /** How finely an objective shows progress. A position or the time survived does, and a score does not. */
  function finenessOf({ measure, records }: Objective<S, E>): number {
    const [kind, trend] = [archive.measures[measure]?.kind, archive.trends[measure]];
    const moves = kind === "number" && trend && isRestless(trend);
    const isHint = kind === "hint" && measure !== STEPS;
    return moves || isHint ? Math.min(records, MANY_RECORDS) ** 2 : 0;
  }
  const bandit = createBandit(archive, dice, finenessOf);

  /** The nodes on the way to this one, a step apart, from its oldest checkpoint. */
  function approachTo(end: Node<S, E>): readonly Node<S, E>[] {
    const nodes = [end.checkpoints[0] ?? end];
    for (const event of eventsOf(end.history, nodes[0]?.history))
      nodes.push(search.play(nodes.at(-1) ?? end, [event]));
    return nodes;
  }

  const wait = (from: Node<S, E>, scale: number): Node<S, E> =>
    search.play(from, mover.newPace(scale)([], from.state));

  /** Waits for as long as that goes on gaining. */
  function coast(from: Node<S, E>, objective: Objective<S, E>): void {
    for (let [node, waits] = [from, 0]; waits < MOST_WAITS; waits++) {
      const before = heightOf(node, objective);
      node = wait(node, 1);
      if (heightOf(node, objective) <= before) return;
    }
  }

  return {
    // Towards a goal, the beam does most.
    share: () => (archive.objectives.some(finenessOf) ? (config.purpose === "goal" ? 25 : 45) : 1),
    run() {
      const [objective, left] = [bandit.pick(), budget.left];
      const best = objective?.best;
      if (objective === undefined || best === undefined || finenessOf(objective) === 0) return;
      const approach = approachTo(best).slice(-REACH);
      for (let tries = 0; tries < TRIES_PER_TURN && objective.best === best; tries++) {
        let node = dice.oneOf(approach);
        do {
          const ready = wait(node, dice.oneOf(DELAYS));
          node = search.play(ready, oneInput(ready.state));
        } while (dice.chance(ANOTHER_INPUT));
        coast(node, objective);
      }
      bandit.charge(objective, left - budget.left);
    },
  };
}
