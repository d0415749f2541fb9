// Best-first width search (Lipovetzky and Geffner): every move in every state, the most novel states
// first. It solves a small puzzle outright.
import { heightOf } from "../archive.ts";
import type { Node, State } from "../node.ts";
import type { Method, Search } from "../types.ts";

/** These bound the memory that a queue takes. */
const MOST_NODES = 10_000;
const MOST_PARTS = 500_000;
/** A queue this long is of a game too large to play out. */
const LONG_QUEUE = 4000;
const NOVELTIES = ["whole", "part", "value"];
const MOST_RECORDS = 4;

export function breadthFirst<S extends State, E>(search: Search<S, E>): Method | undefined {
  const { archive, config } = search;
  const { everyMove } = config.mover;
  if (everyMove === undefined) return undefined;
  const queues = Array.from(
    { length: (MOST_RECORDS + 1) * NOVELTIES.length },
    (): Node<S, E>[] => [],
  );

  /** A state that stands at more of the records is further on: in a later level, say. */
  function recordsAt(node: Node<S, E>): number {
    const held = archive.objectives.filter(
      (one) =>
        heightOf(node, one) >= one.record && archive.isLasting(one) && archive.promiseOf(one) >= 1,
    );
    return Math.min(MOST_RECORDS, held.length);
  }

  const queueFor = (node: Node<S, E>): Node<S, E>[] =>
    queues[recordsAt(node) * NOVELTIES.length + NOVELTIES.indexOf(node.novelty)] ?? [];

  archive.listeners.push((node) => {
    if (node.novelty === "none") return;
    const queue = queueFor(node);
    if (queue.push(node) > Math.min(MOST_NODES, MOST_PARTS / node.size))
      queue.splice(0, queue.length >> 1);
  });
  let gains = 0;
  return {
    // A mouse has too many moves to try them all.
    share: () =>
      config.mover.hasFewMoves && queues.every(({ length }) => length < LONG_QUEUE) ? 90 : 40,
    run() {
      const total = archive.objectives
        .filter(archive.isLasting)
        .reduce((sum, { records }) => sum + records, 0);
      if (total !== gains) {
        // States whose records have been broken move down.
        const ranked = queues.slice(NOVELTIES.length).flatMap((queue) => queue.splice(0));
        for (const node of ranked) queueFor(node).push(node);
        gains = total;
      }
      const queue = queues.findLast(({ length }) => length > 0) ?? [];
      // The newest states are furthest on, and the oldest have the shortest plays.
      const from = config.dice.chance(0.3) ? queue.pop() : queue.shift();
      if (from !== undefined) for (const move of everyMove(from.state)) search.play(from, move);
    },
  };
}
