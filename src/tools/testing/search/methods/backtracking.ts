// Randomised depth-first search: play on from a record, and when the game is lost, go back a moment and
// try again, further back each time. It keeps a ball in the air, and finds the tick on which to jump.
import { heightOf, type Objective } from "../archive.ts";
import { createBandit } from "../bandit.ts";
import { eventsOf, type Node, type State } from "../node.ts";
import type { Method, Search } from "../types.ts";
import { rollout } from "./random-play.ts";

/** A turn ends after this many stretches with no gain, or this many in all. */
const PATIENCE = 60;
const MOST_STRETCHES = 600;
const MOVES_PER_STRETCH = 8;
/** The way to a record is played again in pieces of up to this many steps. */
const LONGEST_PIECE = 6;

export function backtracking<S extends State, E>(search: Search<S, E>): Method | undefined {
  const { dice, player, budget } = search.config;
  if (!player.hasInput) return undefined;
  const bandit = createBandit(search.archive, dice);
  const hasClock = player.everyMove === undefined;

  /** The nodes on the last part of the way to this one. */
  function wayTo(end: Node<S, E>): Node<S, E>[] {
    let [node = end] = end.checkpoints;
    const [events, way] = [[...eventsOf(end.history, node.history)], [node]];
    while (events.length > 0 && search.isOpen(node)) {
      way.push((node = search.play(node, events.splice(0, 1 + dice.below(LONGEST_PIECE)))));
    }
    return way;
  }

  function searchFrom(best: Node<S, E>, objective: Objective<S, E>): void {
    const path = wayTo(best);
    // A record is often set in a game that is already lost.
    path.length -= dice.mostlySmall(path.length);
    let [losses, deepest, height] = [0, path.length, heightOf(path.at(-1) ?? best, objective)];
    for (let [idle, all] = [0, 0]; idle < PATIENCE && all < MOST_STRETCHES; idle++, all++) {
      const from = path.at(-1) as Node<S, E>;
      const end = rollout(search, from, 1 + dice.mostlySmall(MOVES_PER_STRETCH));
      const isStuck = end.hashes.every((hash, at) => hash === from.hashes[at]);
      if (isStuck && !hasClock) continue;
      if (search.isOpen(end) && !isStuck && heightOf(end, objective) >= heightOf(from, objective)) {
        if (path.push(end) > deepest) [deepest, losses] = [path.length, 0];
        if (heightOf(end, objective) > height) [height, idle] = [heightOf(end, objective), 0];
      } else path.length = Math.max(1, path.length - dice.mostlySmall(1 + ++losses));
    }
  }

  return {
    share: () => 50,
    run() {
      const objective = bandit.pick();
      if (objective?.best === undefined) return;
      const left = budget.left;
      searchFrom(objective.best, objective);
      bandit.charge(objective, left - budget.left);
    },
  };
}
