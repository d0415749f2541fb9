// Tries every key in new states, to learn which ones a program with no `controls` answers to.
import { weighted } from "../dice.ts";
import { hashOf, type Node, type State } from "../node.ts";
import type { Method, Search } from "../types.ts";

const MOST_WAITING = 64;
const MOST_PROBES_IN_VAIN = 8;

export function probing<S extends State, E>(search: Search<S, E>): Method | undefined {
  const { archive, config } = search;
  const { dice, mover } = config;
  const { probe } = mover;
  if (probe === undefined) return undefined;
  const waiting: Node<S, E>[] = [];
  const probed = new WeakSet<Node<S, E>>();
  let inVain = 0;
  archive.listeners.push((node) => {
    if (node.novelty !== "none" && waiting.push(node) > MOST_WAITING)
      waiting.splice(dice.below(MOST_WAITING), 1);
  });

  /** A running clock makes many states new, but a late record is where new keys are likely to matter. */
  const recordHolder = (): Node<S, E> | undefined =>
    weighted(dice, archive.objectives, ({ best, measure, setAt }) =>
      best === undefined || probed.has(best) || archive.isClock(measure) ? 0 : setAt,
    )?.best;
  const novelNode = (): Node<S, E> | undefined =>
    waiting.splice(inVain === 0 ? -1 : dice.below(waiting.length), 1)[0];

  return {
    share: () => (inVain < MOST_PROBES_IN_VAIN ? 40 : 3),
    run() {
      const from = (dice.chance(0.5) ? recordHolder() : undefined) ?? novelNode();
      if (from === undefined || probed.has(from)) return;
      probed.add(from);
      const hasLearnt = probe(from.state, (move) => hashOf(search.play(from, move)));
      inVain = hasLearnt ? 0 : inVain + 1;
    },
  };
}
