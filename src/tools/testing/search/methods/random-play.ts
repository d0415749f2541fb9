// Plain random play, which takes nothing from the archive.
import { hashOf, type Node, type State } from "../node.ts";
import type { Method, MethodMaker, Search } from "../types.ts";

const MOVES_PER_STYLE = 64;
const LONGEST_RESTART = 256;
/** A game in which this many moves change nothing is over, though it has not stopped. */
const MOST_STILL_MOVES = 200;

/** Plays on from a node in one style, and gives the last node. */
function rollout<S extends State, E>(
  search: Search<S, E>,
  from: Node<S, E>,
  moves: number,
): Node<S, E> {
  const nextMove = search.config.player.newStyle();
  let node = from;
  for (let left = moves; left > 0 && search.isOpen(node); left--)
    node = search.play(node, nextMove(node.state));
  return node;
}

/** One play that goes on until the game ends, and then another: for what only time brings out. */
export function longPlay<S extends State, E>(search: Search<S, E>): Method {
  const { hasOneStart, player, dice } = search.config;
  const isOnlyPlay = hasOneStart && !player.hasInput;
  let [node, stillMoves] = [search.first, 0];
  return {
    share: () => 45,
    run() {
      const isLongEnough = !isOnlyPlay && (stillMoves > MOST_STILL_MOVES || dice.chance(0.01));
      if (isLongEnough || !search.isOpen(node)) [node, stillMoves] = [search.start(), 0];
      const [before, moves] = [node, 1 + dice.below(MOVES_PER_STYLE)];
      node = rollout(search, node, moves);
      stillMoves = hashOf(node) === hashOf(before) ? stillMoves + moves : 0;
    },
  };
}

/** Many short plays, each from a fresh start: for what one seed in dozens brings out. */
export const restarts: MethodMaker = (search) => {
  const { hasOneStart, player, dice } = search.config;
  if (hasOneStart && !player.hasInput) return undefined;
  return {
    share: () => (search.config.startsMatter === true ? 100 : hasOneStart ? 4 : 10),
    // As in Luby's schedule, each doubling of the length gets the same effort.
    run: () =>
      void rollout(
        search,
        search.start(),
        Math.floor(LONGEST_RESTART / (1 + dice.below(2 * LONGEST_RESTART))),
      ),
  };
};
