// Three kinds of random play. They take nothing from the archive.
import { hashOf, type Node, type State } from "../node.ts";
import type { Method, MethodMaker, Search } from "../types.ts";

const STEPS_PER_STYLE = 128;
const MOVES_UNSEEN = 20;
const LONGEST_RESTART = 256;
/** A game in which this many steps change nothing is over, though it has not stopped. */
const MOST_STILL_STEPS = 1000;

/** Plays on from a node in one style, and gives the last node. */
function rollout<S extends State, E>(
  search: Search<S, E>,
  from: Node<S, E>,
  moves: number,
): Node<S, E> {
  const nextMove = search.config.mover.newStyle();
  let node = from;
  for (let left = moves; left > 0 && search.isOpen(node); left--)
    node = search.play(node, nextMove(node.state));
  return node;
}

/** One play that goes on until the game ends, and then another: for what only time brings out. */
export function longPlay<S extends State, E>(search: Search<S, E>): Method {
  const { hasOneStart, purpose, mover, dice } = search.config;
  const isOnlyPlay = hasOneStart && !mover.hasInput;
  let [node, stillSteps] = [search.first, 0];
  return {
    isFixed: true,
    share: () => (purpose === "goal" ? 10 : purpose === "fault" ? 25 : 45),
    run() {
      const isLongEnough = !isOnlyPlay && (stillSteps > MOST_STILL_STEPS || dice.chance(0.003));
      if (isLongEnough || !search.isOpen(node)) [node, stillSteps] = [search.start(), 0];
      // A slow style gets no more steps than a busy one, or most of the effort would go on waiting.
      const [before, nextMove] = [node, mover.newStyle()];
      const until = node.steps + dice.below(STEPS_PER_STYLE);
      for (let moves = 0; moves < STEPS_PER_STYLE && search.isOpen(node); moves++) {
        const from = node;
        node = search.play(from, nextMove(from.state));
        if (node.state.status === "stopped") search.lives?.noteEnd(from, node);
        if (node.steps >= until) break;
      }
      stillSteps = hashOf(node) === hashOf(before) ? stillSteps + 1 + node.steps - before.steps : 0;
    },
  };
}

/** Whole games at one tempo each, with every input as likely as any other: for a rare coincidence. */
export function plainPlay<S extends State, E>(search: Search<S, E>): Method | undefined {
  const { mover, purpose, dice } = search.config;
  if (!mover.hasInput || purpose !== "fault") return undefined;
  let [node, style] = [search.first, mover.newStyle(true)];
  return {
    isFixed: true,
    share: () => 100,
    run() {
      const before = node;
      node = search.roam(before, style, MOVES_UNSEEN);
      const isStuck = !search.isOpen(node) || hashOf(node) === hashOf(before);
      if (isStuck || dice.chance(0.005)) [node, style] = [search.start(), mover.newStyle(true)];
    },
  };
}

/** Many short plays, each from a fresh start: for what one seed in dozens brings out. */
export const restarts: MethodMaker = (search) => {
  const { hasOneStart, purpose, mover, dice } = search.config;
  if (hasOneStart && !mover.hasInput) return undefined;
  return {
    isFixed: true,
    share: () => (purpose === "bad start" ? 100 : hasOneStart ? 4 : 10),
    // As in Luby's schedule, each doubling of the length gets the same effort.
    run: () =>
      void rollout(
        search,
        search.start(),
        Math.floor(LONGEST_RESTART / (1 + dice.below(2 * LONGEST_RESTART))),
      ),
  };
};
