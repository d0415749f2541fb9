// Beam search: a few plays go on side by side, a moment at a time, and the best of their children take
// their places. When all are lost it goes back, further each time. It keeps a ball in the air, and clears a maze.
import { mixIn } from "../../../../math/mix.ts";
import { clamp } from "../../../../math/range.ts";
import { heightOf, type Objective } from "../archive.ts";
import { createBandit } from "../bandit.ts";
import { spendEffort } from "../budget.ts";
import { PLAIN_KINDS } from "../features.ts";
import { hashOf, isSetback, type Node, type State } from "../node.ts";
import type { Method, Pace, Search, Style } from "../types.ts";
import { bestBy, lexicase } from "./lexicase.ts";

/** A play in the beam. Half its children keep its style, so styles that serve spread. */
interface Play<S, E> {
  readonly node: Node<S, E>;
  readonly style: Style<S, E>;
  readonly cells: readonly number[];
  /** Higher, the less the beam has been in those cells. */
  readonly novelty: number;
}

/** A generation has few children while it gains, and more while it does not. */
const [LEAST_CHILDREN, MOST_CHILDREN] = [6, 18];
const CHILDREN_PER_PLAY = 3;
/** A beam is given up after this many generations that reach no new cell. */
const PATIENCE = 30;
const EFFORT_PER_BEAM = 3000;
/** These bound the memory that a beam takes. */
const [MOST_GENERATIONS, MOST_STATES] = [64, 30_000];
/** A position's cell counts for this many of the others. */
const POSITION = 4;

export function beamSearch<S extends State, E>(search: Search<S, E>): Method | undefined {
  const { archive, config } = search;
  const { dice, mover, budget } = config;
  if (!mover.hasInput) return undefined;
  const isFrugal = config.limit !== undefined;
  // The kinds of measure that have cells.
  // Distances tell a snake's worlds apart. But in traffic they are always new, which leads a long search astray.
  const kinds = config.purpose === "goal" ? PLAIN_KINDS : [...PLAIN_KINDS, "distance"];
  const bandit = createBandit(archive, dice);
  const [visits, seen] = [new Map<number, number>(), new Set<number>()];
  /** The last few generations, oldest first. */
  let generations: (readonly Play<S, E>[])[] = [];
  let [children, idle, losses, depth, deepest] = [LEAST_CHILDREN, Infinity, 0, 0, 0];
  /** Moves get shorter in a game where many of them lose it. */
  let timeScale = 1;
  // What the archive has learnt so far, which holds for a whole generation.
  let lasting: readonly Objective<S, E>[] = [];
  let milestones: readonly Objective<S, E>[] = [];
  let plain: readonly number[] = [];

  function consultArchive(): void {
    const { objectives, measures, trends } = archive;
    lasting = objectives.filter(archive.isLasting);
    milestones = lasting.filter((objective) => archive.promiseOf(objective) >= 0.5);
    plain = measures.flatMap(({ kind }, at) =>
      kinds.includes(kind) && trends[at]?.least !== trends[at]?.greatest ? [at] : [],
    );
  }

  function begin(): void {
    const objective = generations.length > 0 ? bandit.pick() : undefined;
    const record = dice.chance(0.6) ? objective?.best : undefined;
    // A record is often set in a game that is already lost, so there must be a way back.
    const nodes = record ? [...record.checkpoints, record] : [search.start()];
    if (objective) bandit.charge(objective, EFFORT_PER_BEAM);
    visits.clear();
    seen.clear();
    generations = nodes.map((node) => [playAt(node, mover.newStyle())]);
    [children, idle, losses, depth, deepest] = [LEAST_CHILDREN, 0, 0, 0, 0];
  }

  /** Each milestone makes every cell new again, as a room is once the key is held. */
  function playAt(node: Node<S, E>, style: Style<S, E>): Play<S, E> {
    const stage = milestones.reduce((hash, one) => mixIn(hash, heightOf(node, one)), 0);
    const cells = plain.map((measure) => mixIn(stage, archive.cellOf(node, measure) ?? 0) >> 2);
    const novelty = plain.reduce((sum, measure, at) => {
      const weight = archive.measures[measure]?.partner === undefined ? 1 : POSITION;
      return sum + weight / (1 + (visits.get(cells[at] ?? 0) ?? 0));
    }, 0);
    return { node, style, cells, novelty };
  }

  /** The play one move later, unless it is lost or has been seen before. */
  function childOf(parent: Play<S, E>, pace: Pace<S, E>): Play<S, E>[] {
    const style = dice.chance(0.5) ? parent.style : mover.newStyle();
    const move = style(parent.node.state);
    const node = search.play(
      parent.node,
      pace(isFrugal ? move.slice(0, 1) : move, parent.node.state),
    );
    timeScale = clamp(timeScale * (search.isOpen(node) ? 1.002 : 0.98), 0.1, 1);
    const isNew = seen.size < seen.add(hashOf(node)).size;
    return isNew && search.isOpen(node) && !isSetback(node) ? [playAt(node, style)] : [];
  }

  /** Lasting gains come first. Ties go now and then to the nearest to something, and else to the most novel. */
  function bestOf(plays: readonly Play<S, E>[]): Play<S, E> {
    const criteria = lasting.map((objective) => ({
      weight: archive.promiseOf(objective),
      scoreOf: ({ node }: Play<S, E>) => heightOf(node, objective),
    }));
    let best = lexicase(dice, plays, criteria);
    const distances = archive.objectives.filter(
      ({ measure, sign }) => sign < 0 && archive.measures[measure]?.kind === "distance",
    );
    if (distances.length > 0 && dice.chance(0.3)) {
      const nearness = dice.oneOf(distances);
      best = bestBy(best, ({ node }) => heightOf(node, nearness));
    }
    if (isFrugal && dice.chance(0.9)) best = bestBy(best, ({ node }) => -node.inputs);
    return dice.oneOf(bestBy(best, ({ novelty }) => novelty));
  }

  /** The next generation, in which no two plays have the same cells. */
  function breed(parents: readonly Play<S, E>[]): readonly Play<S, E>[] {
    const pace = mover.newPace(timeScale);
    const beam: Play<S, E>[] = [];
    let left = Array.from({ length: children }, (_, at) =>
      childOf(parents[at % parents.length] as Play<S, E>, pace),
    ).flat();
    while (left.length > 0 && beam.length < children / CHILDREN_PER_PLAY) {
      const best = bestOf(left);
      beam.push(best);
      left = left.filter(({ cells }) => cells.some((cell, at) => cell !== best.cells[at]));
      spendEffort(budget, 1 + left.length / 8);
    }
    return beam;
  }

  function goOn(beam: readonly Play<S, E>[], parents: readonly Play<S, E>[]): void {
    for (const cell of beam.flatMap(({ cells }) => cells)) {
      if (!visits.has(cell)) idle = 0;
      visits.set(cell, (visits.get(cell) ?? 0) + 1);
    }
    const hasGained = milestones.some((one) => topOf(beam, one) > topOf(parents, one));
    children = hasGained ? Math.floor(children * 0.8) : children + Number(dice.chance(0.4));
    if (++depth > deepest) [deepest, losses] = [depth, 0];
    if (generations.push(beam) > MOST_GENERATIONS) generations.shift();
  }

  function goBack(): void {
    losses++;
    const back = Math.min(generations.length - 1, 1 + dice.mostlySmall(2 * losses + 2));
    generations.length -= back;
    depth -= back;
    children = Math.ceil(children * 1.3);
  }

  return {
    // With no clock, breadth-first search does more. Towards a goal, or with few inputs, the beam does most.
    share: () =>
      mover.everyMove !== undefined ? 30 : isFrugal || config.purpose === "goal" ? 300 : 90,
    run() {
      consultArchive();
      if (idle > PATIENCE || seen.size > MOST_STATES) begin();
      idle++;
      const parents = generations.at(-1) ?? [];
      const beam = breed(parents);
      if (beam.length > 0) goOn(beam, parents);
      else goBack();
      children = clamp(children, LEAST_CHILDREN, MOST_CHILDREN);
    },
  };
}

function topOf<S, E>(plays: readonly Play<S, E>[], objective: Objective<S, E>): number {
  return Math.max(...plays.map(({ node }) => heightOf(node, objective)));
}
