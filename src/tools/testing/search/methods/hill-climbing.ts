// Hill climbing, for a game with a board: of all the ways to change the board, take the one that leaves it
// tidiest, with the fewest edges between blank and filled cells. Those ways are learnt, as macros.
// Now and then it saves up: it puts gains off, so that several come at once.
import { heightOf } from "../archive.ts";
import { spendEffort } from "../budget.ts";
import { eventsOf, type Move, type Node, type State } from "../node.ts";
import type { Method, Search } from "../types.ts";
import { bestBy } from "./lexicase.ts";

/** Events that have changed the board. */
interface Macro<E> {
  readonly events: Move<E>;
  /** For how many choices it has not been the quickest way to any board. */
  misses: number;
}

/** A list whose edges vary by less than this is no board. */
const LEAST_RANGE = 10;
const [MOST_MACROS, MOST_MISSES] = [48, 8];
/** New macros are tried until this many in a row add nothing. */
const [PATIENCE, MOST_TRIES] = [16, 80];
const [LONGEST_TRY, EFFORT_PER_TRY] = [400, 2];
/** The chance, at each choice, of starting or ceasing to save up. */
const CHANGE_OF_MIND = 0.04;
/** How many choices can be taken back when the game is lost. */
const LONGEST_TRAIL = 40;

export function hillClimbing<S extends State, E>(search: Search<S, E>): Method | undefined {
  const { archive, config } = search;
  const { dice, mover, budget } = config;
  if (!mover.hasInput) return undefined;
  /** The shortest and most useful come last. */
  let macros: Macro<E>[] = [];
  const trail: Node<S, E>[] = [];
  /** The steps taken for the present choice. Many macros begin alike. */
  const taken = new Map<Node<S, E>, Map<E, Node<S, E>>>();
  let isSaving = false;

  /** The measure of the board's edges, or -1 while there is no board. */
  const findEdges = (): number =>
    archive.measures.findIndex(({ kind }, measure) => {
      const { least = 0, greatest = 0 } = archive.trends[measure] ?? {};
      return kind === "edges" && greatest - least >= LEAST_RANGE;
    });

  /** A macro with one event more or some fewer or, while there is none, this move. */
  function varied(move: Move<E>): Move<E> {
    if (macros.length === 0) return move;
    const [{ events }, other] = [dice.oneOf(macros), dice.oneOf(macros).events];
    return dice.oneOf([
      ...[move, other, events].map((source) => [...source.slice(0, 1), ...events]),
      events.toSpliced(dice.below(events.length - 1), dice.mostlySmall(events.length)),
      events.slice(dice.below(events.length)),
    ]);
  }

  function after(from: Node<S, E>, event: E | undefined): Node<S, E> {
    if (event === undefined) return from;
    const nexts = taken.get(from) ?? new Map<E, Node<S, E>>();
    const next = nexts.get(event) ?? search.play(from, [event]);
    taken.set(from, nexts.set(event, next));
    return next;
  }

  /** Plays a macro or a new variation, and then at random, up to the very event that changes the board. */
  function tryOnce(from: Node<S, E>, board: number, macro?: Macro<E>): Node<S, E> | undefined {
    spendEffort(budget, EFFORT_PER_TRY);
    const style = mover.newStyle();
    const events = [...mover.mend(from.state, macro?.events ?? varied(style(from.state)))];
    const longest = Math.min(LONGEST_TRY, 12 + 3 * (macros.at(-1)?.events.length ?? Infinity));
    for (let [node, steps] = [from, 0]; steps < longest; steps++) {
      if (events.length === 0) events.push(...style(node.state));
      node = after(node, events.shift());
      if (!search.isOpen(node)) break;
      if (node.hashes[board] !== from.hashes[board]) return node;
    }
    return undefined;
  }

  /** A node for each board that can be made next. The macros that were quickest to them are kept. */
  function nextBoards(from: Node<S, E>, board: number): readonly Node<S, E>[] {
    const quickest = new Map<number | undefined, { end: Node<S, E>; macro: Macro<E> }>();
    function isQuickest(known?: Macro<E>): boolean {
      const end = tryOnce(from, board, known);
      if (end === undefined) return false;
      if (end.steps >= (quickest.get(end.hashes[board])?.end.steps ?? Infinity)) return false;
      const macro = known ?? { events: eventsOf(end.history, from.history), misses: Infinity };
      if (known === undefined) macros.push(macro);
      quickest.set(end.hashes[board], { end, macro });
      return true;
    }
    taken.clear();
    macros.forEach(isQuickest);
    for (let [tries, inVain] = [0, 0]; tries < MOST_TRIES && inVain < PATIENCE; tries++)
      inVain = isQuickest() ? 0 : inVain + 1;
    for (const macro of macros) macro.misses++;
    for (const { macro } of quickest.values()) macro.misses = 0;
    macros = macros
      .filter(({ misses }) => misses < MOST_MISSES)
      .sort((one, other) => costOf(other) - costOf(one))
      .slice(-MOST_MACROS);
    return [...quickest.values()].map(({ end }) => end);
  }

  /** The ends that gain least. */
  function thriftiest(from: Node<S, E>, ends: readonly Node<S, E>[]): readonly Node<S, E>[] {
    const scores = archive.objectives.filter(
      (one) => archive.isLasting(one) && archive.promiseOf(one) >= 1,
    );
    return bestBy(
      ends,
      (end) => -scores.filter((one) => heightOf(end, one) > heightOf(from, one)).length,
    );
  }

  return {
    share: () => (findEdges() < 0 ? 1 : 100),
    run() {
      const edges = findEdges();
      const board = archive.measures[edges]?.list;
      if (board === undefined) {
        spendEffort(budget, 10);
        return;
      }
      const from = trail.at(-1) ?? search.start();
      const ends = nextBoards(from, board);
      isSaving = ends.length > 0 && isSaving !== dice.chance(CHANGE_OF_MIND);
      const choices = isSaving ? thriftiest(from, ends) : ends;
      const [tidiest] = bestBy(choices, ({ values }) => -(values[edges] ?? Infinity));
      if (tidiest === undefined) trail.length = dice.below(trail.length / 2);
      else if (trail.push(tidiest) > LONGEST_TRAIL) trail.shift();
    },
  };
}

function costOf<E>({ events, misses }: Macro<E>): number {
  return events.length + misses;
}
