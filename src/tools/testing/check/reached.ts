import { countOf } from "../../../messages/counts.ts";
import { indent } from "../../../values/print.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { seenBy, type AnyProgram } from "../../../world/players/program.ts";
import type { Roster } from "../../../world/players/roster.ts";
import { startingWorld } from "../../../world/simulate.ts";
import type { Origin } from "../script.ts";
import type { Archive } from "../search/archive.ts";
import type { MeasureKind } from "../search/features.ts";
import { CheckFailure } from "./failure.ts";

/** How far a search got. */
export interface Reached {
  /** Did `stopWhen` ever hold? */
  readonly stopped: boolean;
  /** The least and the greatest seen of each number and length, by paths such as `world.bricks[].x`. */
  readonly ranges: Readonly<Record<string, { readonly min: number; readonly max: number }>>;
  /** For several players: the most who were there at once, who joined in one play, and who left one. */
  readonly players?: Readonly<PlayerCounts>;
}

type PlayerCounts = Record<"atOnce" | "joined" | "left", number>;

/** Raises each count to what it is in this roster, if that is more. */
export function countPlayers(counts: PlayerCounts, { present, next, most }: Roster): void {
  counts.atOnce = Math.max(counts.atOnce, most);
  counts.joined = Math.max(counts.joined, next - 1);
  counts.left = Math.max(counts.left, next - 1 - present.size);
}

const SUFFIXES: Partial<Record<MeasureKind, string>> = {
  number: "",
  least: "",
  greatest: "",
  length: ".length",
};

/** The range of each number that an archive has measured. */
export function rangesIn<S, E>({ measures, trends }: Archive<S, E>): Reached["ranges"] {
  const ranges: Record<string, Reached["ranges"][string]> = {};
  measures.forEach(({ path, kind }, index) => {
    const [trend, suffix] = [trends[index], SUFFIXES[kind]];
    if (trend === undefined || suffix === undefined) return;
    const name = `world${path === "" || path.startsWith("[") ? "" : "."}${path}${suffix}`;
    const { min, max } = ranges[name] ?? { min: Infinity, max: -Infinity };
    ranges[name] = { min: Math.min(min, trend.least), max: Math.max(max, trend.greatest) };
  });
  return ranges;
}

const MOST_RANGES_SHOWN = 12;

/** The failure for a search in which some of `sometimes` never held. There is no play to show. */
export function neverHeld<W>(
  program: AnyProgram<W>,
  { seed, from }: Origin<W>,
  names: readonly string[],
  { steps, reached }: { readonly steps: number; readonly reached: Reached },
): CheckFailure<W, SharedEvent> {
  const ranges = Object.entries(reached.ranges)
    .filter(([, { min, max }]) => min < max)
    .slice(0, MOST_RANGES_SHOWN)
    .map(([path, { min, max }]) => `${path}: ${min} to ${max}`);
  const message = [
    `checkProgram: ${names.map((name) => JSON.stringify(name)).join(" and ")} never held in ${countOf(steps, "step")}.`,
    "Either it cannot happen, or the search did not get that far: raise maxEvents, or give progress or worlds.",
    ...(ranges.length > 0 ? [`\nThe search reached:\n${indent(ranges.join("\n"))}`] : []),
  ].join("\n");
  const trace = from === undefined ? { seed, events: [] } : { seed, events: [], from };
  return new CheckFailure<W, SharedEvent>(message, {
    property: names[0] ?? "",
    trace,
    world: startingWorld(seenBy(program), trace),
  });
}
