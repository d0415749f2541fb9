// Hill climbing with a look ahead: of several tries, keep the one that leaves a heuristic best, such as the
// distance to the food or the raggedness of a board. Which heuristic serves an objective is learnt.
import { clamp } from "../../../../math/range.ts";
import { heightOf, type Objective } from "../archive.ts";
import { createBandit } from "../bandit.ts";
import { weighted } from "../dice.ts";
import type { MeasureKind } from "../features.ts";
import type { Node, State } from "../node.ts";
import type { Method, Search, Style } from "../types.ts";

/** In most games it is better to have less of these. */
const COSTS: readonly MeasureKind[] = ["distance", "edges", "variation", "filled"];
const [LEAST_TRIES, MOST_TRIES] = [8, 32];
/** What a record is expected to cost, until there is evidence. */
const EFFORT_PER_RECORD = 3000;
const MOST_MOVES = 10;
/** A climb ends after this many choices with no gain. */
const PATIENCE = 12;
const MOST_CHOICES = 100;
const MOST_CLIMBS_IN_VAIN = 4;
const MOST_STYLES = 16;

/** What has come of climbing with one heuristic. */
interface Climbs<S, E> {
  effort: number;
  records: number;
  /** The styles of the last few tries that were kept. */
  readonly styles: Style<S, E>[];
  /** The last few choices, from one of which the next climb may go on. */
  path: Node<S, E>[];
}

export function hillClimbing<S extends State, E>(search: Search<S, E>): Method | undefined {
  const { archive, config } = search;
  const { dice, player, budget } = config;
  if (!player.hasInput) return undefined;
  const bandit = createBandit(archive, dice);
  const climbsWith = new Map<Objective<S, E>, Climbs<S, E>>();
  let climbsInVain = 0;

  function weightOf(heuristic: Objective<S, E>): number {
    const trend = archive.trends[heuristic.measure];
    if (
      trend === undefined ||
      trend.rises + trend.falls === 0 ||
      archive.isClock(heuristic.measure)
    )
      return 0;
    const isCost =
      heuristic.sign < 0 && COSTS.includes(archive.measures[heuristic.measure]?.kind ?? "number");
    const { effort = 0, records = 0 } = climbsWith.get(heuristic) ?? {};
    return ((isCost ? 1 : 0.02) + records) / (EFFORT_PER_RECORD + effort);
  }

  function isRare(objective: Objective<S, E>): boolean {
    const { rises = 0, falls = 0, moves = 0 } = archive.trends[objective.measure] ?? {};
    return archive.isLasting(objective) && rises + falls < moves / 10;
  }

  /** Plays until the heuristic changes or the objective gains. */
  function tryOnce(
    from: Node<S, E>,
    objective: Objective<S, E>,
    heuristic: Objective<S, E>,
    style: Style<S, E>,
  ): Node<S, E> | undefined {
    for (let [node, moves] = [from, 0]; moves < MOST_MOVES; moves++) {
      node = search.play(node, style(node.state));
      if (!search.isOpen(node)) break;
      if (
        heightOf(node, heuristic) !== heightOf(from, heuristic) ||
        heightOf(node, objective) > heightOf(from, objective)
      )
        return node;
    }
    return undefined;
  }

  function climb(
    objective: Objective<S, E>,
    heuristic: Objective<S, E>,
    climbs: Climbs<S, E>,
  ): void {
    const { styles } = climbs;
    // Where there is little to choose from, a few tries are enough.
    let tries = MOST_TRIES;
    // Eating the food makes the distance to it worse, and is the point all the same.
    const prized = isRare(objective) && dice.chance(0.75) ? objective : heuristic;
    const own = climbs.path.length > 0 && dice.chance(0.6) ? dice.oneOf(climbs.path) : undefined;
    let node = own ?? (dice.chance(0.5) ? objective.best : undefined) ?? search.start();
    let height = heightOf(node, objective);
    climbs.path = [];
    for (
      let [choices, idle] = [0, 0];
      idle < PATIENCE && choices < MOST_CHOICES;
      choices++, idle++
    ) {
      const [from, gains] = [node, archive.gains()];
      const gainOf = (end: Node<S, E>): number =>
        Number(heightOf(end, prized) > heightOf(from, prized));
      const ends = Array.from({ length: tries }, () =>
        styles.length > 0 && dice.chance(0.6) ? dice.oneOf(styles) : player.newStyle(),
      )
        .flatMap((style) => {
          const end = tryOnce(from, prized, heuristic, style);
          return end === undefined ? [] : [{ style, end, score: heightOf(end, heuristic) }];
        })
        .sort(
          (one, other) =>
            gainOf(other.end) - gainOf(one.end) ||
            other.score - one.score ||
            one.end.steps - other.end.steps,
        );
      const [best] = ends;
      if (best === undefined) return;
      const asGood = ends.filter(({ score }) => score === best.score).length;
      tries = clamp(asGood > 2 ? tries - 4 : tries + 4, LEAST_TRIES, MOST_TRIES);
      node = best.end;
      if (styles.push(best.style) > MOST_STYLES) styles.shift();
      if (climbs.path.push(node) > PATIENCE) climbs.path.shift();
      if (heightOf(node, objective) > height) [height, idle] = [heightOf(node, objective), 0];
      if (archive.gains() > gains)
        [climbs.records, climbsInVain, idle] = [climbs.records + 1, 0, 0];
    }
  }

  return {
    share: () => (climbsInVain < MOST_CLIMBS_IN_VAIN ? 60 : 15),
    run() {
      const [objective, heuristic] = [bandit.pick(), weighted(dice, archive.objectives, weightOf)];
      if (objective === undefined || heuristic === undefined) return;
      const climbs = climbsWith.get(heuristic) ?? { effort: 0, records: 0, styles: [], path: [] };
      climbsWith.set(heuristic, climbs);
      climbsInVain++;
      const left = budget.left;
      climb(objective, heuristic, climbs);
      climbs.effort += left - budget.left;
      bandit.charge(objective, left - budget.left);
    },
  };
}
