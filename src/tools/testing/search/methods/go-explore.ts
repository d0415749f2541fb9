// Go-Explore (Ecoffet and others): return to a state that stands for a cell, and play on from it.
// Each record of an objective is a level with cells of its own, so a room is new again once the key is held.
import { heightOf, STEPS, type Archive, type Objective } from "../archive.ts";
import { createBandit } from "../bandit.ts";
import { weighted } from "../dice.ts";
import { directionOf } from "../trend.ts";
import { isSetback, type Node, type State } from "../node.ts";
import type { Method, Search, Style } from "../types.ts";

interface Cell<S, E> {
  node: Node<S, E>;
  tries: number;
}

interface Level<S, E> {
  readonly height: number;
  readonly cellWithKey: Map<number, Cell<S, E>>;
  /** The cells of each measure, oldest first. */
  readonly cellsOf: Map<number, Cell<S, E>[]>;
}

interface Ranking<S, E> {
  /** Lowest first. */
  levels: Level<S, E>[];
  /** How many tries there have been since the last record. */
  misses: number;
  /** For each measure, how often its cells were tried and how often that led higher. */
  readonly tries: number[];
  readonly gains: number[];
  /** The styles that have led higher, oldest first. */
  readonly styles: Style<S, E>[];
}

const MOST_LEVELS = 48;
const TRIES_PER_TURN = 6;
const MOST_PATIENCE = 32;
const MOST_STYLES = 16;
const MOST_MOVES = 100;
/** The memory is bounded by forgetting, once the states kept have this many parts. */
const MOST_PARTS = 1_200_000;
const PARTS_PER_NODE = 150;

export function goExplore<S extends State, E>(search: Search<S, E>): Method | undefined {
  const { archive, config } = search;
  const { dice, mover, budget } = config;
  if (!mover.hasInput) return undefined;
  const bandit = createBandit(archive, dice);
  const rankings = new Map<Objective<S, E>, Ranking<S, E>>();
  let parts = 0;

  /** Files a node under its level, and says whether it is the first in some cell there. */
  function file(
    ranking: Ranking<S, E>,
    objective: Objective<S, E>,
    node: Node<S, E>,
    from?: Node<S, E>,
  ): boolean {
    const height = heightOf(node, objective);
    if (ranking.levels.length === 0 || height > (ranking.levels.at(-1)?.height ?? 0)) {
      ranking.levels.push({ height, cellWithKey: new Map(), cellsOf: new Map() });
      ranking.misses = 0;
      if (ranking.levels.length > MOST_LEVELS)
        ranking.levels.splice(dice.below(MOST_LEVELS / 2), 1);
    }
    let index = ranking.levels.findLastIndex((each) => each.height <= height);
    // Another method may have set the record, and left no levels on the way up.
    const gap = height - (ranking.levels[index]?.height ?? height);
    if (
      gap > 0 &&
      gap >= (archive.trends[objective.measure]?.width ?? 0) &&
      ranking.levels.length < MOST_LEVELS
    ) {
      ranking.levels.splice(++index, 0, { height, cellWithKey: new Map(), cellsOf: new Map() });
    }
    const level = ranking.levels[index];
    if (level === undefined) return false;
    const isSameLevel = from !== undefined && heightOf(from, objective) === height;
    let [isNew, isKept] = [false, false];
    for (let other = 0; other < node.values.length; other++) {
      const trend = archive.trends[other];
      if (trend === undefined || trend.least === trend.greatest) continue;
      const isPosition = archive.measures[other]?.partner !== undefined;
      if (isSameLevel && !isPosition && from.values[other] === node.values[other]) continue;
      const key = archive.cellOf(node, other);
      if (key === undefined) continue;
      const cell = level.cellWithKey.get(key);
      if (cell === undefined) {
        const made = { node, tries: 0 };
        level.cellWithKey.set(key, made);
        if (level.cellsOf.get(other)?.push(made) === undefined) level.cellsOf.set(other, [made]);
        isKept = true;
        isNew ||= other !== STEPS;
      } else if (node.steps < cell.node.steps) cell.node = node;
    }
    if (isKept) parts += node.size + PARTS_PER_NODE;
    return isNew;
  }

  function tryOnce(ranking: Ranking<S, E>, objective: Objective<S, E>): void {
    const { levels, tries, gains, styles } = ranking;
    if (levels.length === 0) return;
    // A record may be a dead end, so the longer it stands, the further back play resumes.
    const level = levels.at(
      -1 - dice.mostlySmall(Math.min(levels.length, 1 + ranking.misses++)),
    ) as Level<S, E>;
    const choice = weighted(
      dice,
      [...level.cellsOf],
      ([measure]) =>
        (priorOf(archive, measure) * ((gains[measure] ?? 0) + 1)) / ((tries[measure] ?? 0) + 30),
    );
    if (choice === undefined) return;
    const [measure, cells] = choice;
    const cell = [dice.oneOfLast(cells), dice.oneOfLast(cells), dice.oneOf(cells)].reduce(
      (one, other) => (other.tries < one.tries ? other : one),
    );
    cell.tries++;
    tries[measure] = (tries[measure] ?? 0) + 1;
    const nextMove = styles.length > 0 && dice.chance(0.4) ? dice.oneOf(styles) : mover.newStyle();
    const patience = 1 + dice.mostlySmall(MOST_PATIENCE);
    let node = cell.node;
    for (let [moves, idle] = [0, 0]; idle < patience && moves < MOST_MOVES; moves++) {
      const from = node;
      node = search.play(from, nextMove(from.state));
      if (!search.isOpen(node) || isSetback(node)) break;
      const isNews = !node.isStill && file(ranking, objective, node, from);
      idle = isNews && heightOf(node, objective) >= level.height ? 0 : idle + 1;
    }
    if (ranking.misses > 0) return;
    gains[measure] = (gains[measure] ?? 0) + 1;
    if (styles.push(nextMove) > MOST_STYLES) styles.shift();
  }

  function forget(): void {
    parts /= 2;
    for (const [objective, ranking] of rankings) {
      if (dice.chance(0.5)) rankings.delete(objective);
      ranking.levels = ranking.levels.filter(
        (_, index, all) => index >= all.length - 4 || dice.chance(0.3),
      );
    }
  }

  return {
    share: () => 50,
    run() {
      const objective = bandit.pick();
      if (objective?.best === undefined) return;
      const ranking = rankings.get(objective) ?? {
        levels: [],
        misses: 0,
        tries: [],
        gains: [],
        styles: [],
      };
      rankings.set(objective, ranking);
      const left = budget.left;
      const top = ranking.levels.at(-1)?.height ?? -Infinity;
      for (const node of [search.first, ...objective.earlier, objective.best]) {
        if (heightOf(node, objective) > top) file(ranking, objective, node);
      }
      for (let round = 0; round < TRIES_PER_TURN; round++) tryOnce(ranking, objective);
      bandit.charge(objective, left - budget.left);
      if (parts > MOST_PARTS) forget();
    },
  };
}

/** Progress and the player's position tell cells apart best, and a list's sums and extremes worst. */
function priorOf<S, E>({ measures, trends, isClock }: Archive<S, E>, index: number): number {
  const [measure, trend] = [measures[index], trends[index]];
  const isPlain =
    measure?.kind === "number" || measure?.kind === "length" || measure?.kind === "count";
  if (isPlain && trend !== undefined && directionOf(trend) !== 0 && !isClock(index)) return 5;
  if (measure?.kind === "number") return measure.partner === undefined ? 1 : 6;
  return measure?.kind === "length" || measure?.kind === "flag" || measure?.kind === "hint"
    ? 1
    : 0.25;
}
