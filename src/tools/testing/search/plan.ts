import type { Strategy } from "./archive.ts";

/** Where a spell of play starts: afresh, where the longest play or the trail left off, or in the archive. */
export type Departure = "fresh" | "onward" | "trail" | Strategy;

/** What there is to know about a search before it starts. */
export interface Situation {
  readonly hasClock: boolean;
  readonly hasInput: boolean;
  readonly hasProgress: boolean;
  /** Whether plays start in one world, in one for each seed, or in generated ones. */
  readonly starts: "one" | "seeded" | "generated";
}

type Shares = Partial<Record<Departure, number>>;

/** In real time nearly every world differs in detail. In a puzzle, the detail is the game. */
const IN_REAL_TIME: Shares = {
  trail: 120,
  record: 30,
  stage: 12,
  sketch: 8,
  detail: 4,
  untried: 12,
  onward: 7,
};
const IN_TURNS: Shares = { untried: 120, record: 28, stage: 8, sketch: 12, detail: 10, onward: 2 };
const FRESH = { one: 3, seeded: 10, generated: 200 };

/** A list in which each departure stands as often as it should be picked. */
export function planFor({
  hasClock,
  hasInput,
  hasProgress,
  starts,
}: Situation): readonly Departure[] {
  // With no input and no chance there is only one play, and all there is to do is follow it.
  if (!hasInput && starts === "one") return ["onward"];
  const shares: Shares = hasInput
    ? { ...(hasClock ? IN_REAL_TIME : IN_TURNS), progress: hasProgress ? 60 : 0 }
    : { onward: 25, record: 5 };
  return Object.entries({ ...shares, fresh: FRESH[starts] }).flatMap(([departure, share]) =>
    Array.from({ length: share }, () => departure as Departure),
  );
}
