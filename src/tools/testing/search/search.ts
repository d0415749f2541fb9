// Random play alone seldom gets far: it loses the ball within seconds. So several methods take
// turns, and each may resume from a state that any of them has reached.
import { createArchive, STEPS, type Archive } from "./archive.ts";
import { spendReading, spendStep, weighStep } from "./budget.ts";
import { createReader, type Features } from "./features.ts";
import { createLives, type Lives } from "./lives.ts";
import { METHODS } from "./methods/index.ts";
import {
  checkpointsAfter,
  eventsOf,
  type History,
  type Move,
  type Node,
  type State,
} from "./node.ts";
import { createRestarts, type Restarts } from "./restart.ts";
import { createScheduler } from "./scheduler.ts";
import type { MethodMaker, Method, Search, SearchConfig, Style } from "./types.ts";

/** How a search ended. */
export interface Outcome<S, E> {
  readonly runs: number;
  readonly archive: Archive<S, E> | undefined;
  /** The play that reached a state marked "found", or in whose last step something was thrown. */
  readonly find?: { readonly state: S | undefined; readonly events: readonly E[] } & (
    { readonly kind: "found" } | { readonly kind: "thrown"; readonly thrown: unknown }
  );
}

/** A search outlasts `findPlay`'s loyalty to a seed whose game stops at once. */
const MOST_IDLE_STARTS = 3000;
/** A small program has shown all its states once this long has passed, and thrice as long as the last took. */
const STEPS_WITHOUT_NEWS = 20_000;
const STEPS_PER_WEIGHING = 61;
/** Longer plays are not resumed, which bounds the memory that their histories take. */
const LONGEST_RESUMED = 100_000;

/**
 * Plays until a state is marked "found", something throws, or the budget runs out. `extra` is a method
 * of the caller's own, whose `finish` may play on beyond the budget.
 */
export function runSearch<S extends State, E>(
  config: SearchConfig<S, E>,
  extra?: (search: Search<S, E>) => Method & { readonly finish: () => void },
): Outcome<S, E> {
  const { budget, mover, step, dataOf, hints, limit, onNode } = config;
  let archive: Archive<S, E> | undefined;
  let read: (data: unknown) => Features;
  let restarts: Restarts<S, E>;
  let [runs, idleStarts, lastNews] = [0, 0, 0];
  // The play in hand: its last state, the history before its last move, and how much of that is made.
  let state = undefined as S | undefined;
  let history: History<E> | undefined;
  let move: Move<E> | undefined;
  let made = 0;
  let lives: Lives<S, E> | undefined;
  let isFinishing = false as boolean;

  const isOver = (): boolean => state?.status === "found" || (budget.left <= 0 && !isFinishing);
  const canGoOn = ({ state, inputs }: Node<S, E>): boolean =>
    state.status === "playing" && inputs < (limit?.most ?? Infinity);
  const isOpen = (node: Node<S, E>): boolean => canGoOn(node) && !isOver();

  function arrive(at: S, from?: Node<S, E>, taken: Move<E> = [], isMany = false): Node<S, E> {
    const numbers = hints?.(at) ?? [];
    if (archive === undefined) {
      archive = createArchive(numbers.length, mover.everyMove === undefined, config.isRelevant);
      read = createReader(archive.measures);
      restarts = createRestarts(archive);
    }
    const isSame = from !== undefined && dataOf(at) === dataOf(from.state);
    const { values, hashes, size, partsRead } = isSame
      ? { values: from.values.slice(), hashes: from.hashes, size: from.size, partsRead: 0 }
      : read(dataOf(at));
    const steps = (from?.steps ?? 0) + taken.length;
    const inputs = (from?.inputs ?? 0) + (limit?.inputsIn(taken) ?? 0);
    const own = values as (number | undefined)[];
    own[STEPS] = steps;
    numbers.forEach(
      (value, index) => (own[STEPS + 1 + index] = Number.isFinite(value) ? value : undefined),
    );
    const path = from && { move: taken, before: from.history };
    const node: Node<S, E> = {
      state: at,
      history: path,
      steps,
      inputs,
      checkpoints: from ? checkpointsAfter(from) : [],
      values,
      hashes,
      size,
      partsRead,
      novelty: "none",
      isStill: true,
      isRestart: false,
      hasLost: false,
    };
    if (from === undefined) restarts.noteStart(node);
    else node.isRestart = restarts.isRestart(from, node);
    node.hasLost = lives?.areLost(node) === true;
    spendReading(budget, partsRead, values.length);
    const isNeutral = isMany || node.isRestart || mover.isNeutral?.(taken) === true;
    archive.add(node, from, canGoOn(node) && steps < LONGEST_RESUMED, isNeutral);
    if (node.novelty !== "none") lastNews = budget.steps;
    onNode?.(node, from);
    return node;
  }

  function start(): Node<S, E> {
    state = history = move = undefined;
    idleStarts++;
    return arrive((state = config.start()));
  }

  /** Takes the rest of the move in hand, for as long as play can go on. */
  function takeSteps(next: Move<E>, size: number): S {
    let at = state as S;
    while (made < next.length && at.status === "playing" && !isOver()) {
      const before = at;
      spendStep(budget);
      state = at = step(before, next[made++] as E);
      idleStarts = 0;
      if (budget.steps % STEPS_PER_WEIGHING === 1)
        weighStep(budget, dataOf(before), dataOf(at), size);
    }
    return at;
  }

  function play(from: Node<S, E>, next: Move<E>): Node<S, E> {
    if (!isOpen(from)) return from;
    [state, history, move, made] = [from.state, from.history, next, 0];
    const end = takeSteps(next, from.size);
    return arrive(end, from, made === next.length ? next : next.slice(0, made));
  }

  function roam(from: Node<S, E>, style: Style<S, E>, moves: number): Node<S, E> {
    if (!isOpen(from)) return from;
    const events: E[] = [];
    [state, history, move, made] = [from.state, from.history, events, 0];
    let at = from.state;
    for (let left = moves; left > 0 && at.status === "playing" && !isOver(); left--) {
      events.push(...style(at));
      at = takeSteps(events, from.size);
    }
    return arrive(at, from, events.slice(0, made), true);
  }

  function isExhausted(first: Node<S, E>): boolean {
    if (idleStarts >= MOST_IDLE_STARTS) return true;
    if (!config.hasOneStart) return false;
    if (!canGoOn(first)) return true;
    if (!mover.hasInput && (state?.status === "stopped" || (runs > 1 && idleStarts > 0)))
      return true;
    const isStale = budget.steps > 4 * lastNews + STEPS_WITHOUT_NEWS;
    return budget.isDefault && mover.hasFewMoves && isStale && archive?.isExact() === true;
  }

  const playInHand = (): { state: S | undefined; events: readonly E[] } => ({
    state,
    events: [...eventsOf(history), ...(move ?? []).slice(0, made)],
  });
  try {
    const first = start();
    if (config.purpose === "fault") lives = createLives(archive as Archive<S, E>, first, budget);
    const search: Search<S, E> = {
      config,
      archive: archive as Archive<S, E>,
      lives,
      first,
      start,
      play,
      roam,
      isOpen,
    };
    const added = extra?.(search);
    const makers: readonly MethodMaker[] = Object.values(METHODS);
    const methods = [...makers.map((make) => make(search)), added].filter((one) => !!one);
    const takeTurn = createScheduler(methods, search.archive.advances, budget);
    if (canGoOn(first)) for (const listener of search.archive.listeners) listener(first);
    for (runs = 1; !isOver() && !isExhausted(first); runs++) takeTurn();
    isFinishing = true;
    if (!isOver()) added?.finish();
  } catch (thrown) {
    return { runs, archive, find: { kind: "thrown", thrown, ...playInHand() } };
  }
  return state?.status === "found"
    ? { runs, archive, find: { kind: "found", ...playInHand() } }
    : { runs, archive };
}
