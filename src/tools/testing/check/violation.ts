import { showThrown } from "../../../messages/show-value.ts";
import { ProgramError } from "../../../world/guards/blame.ts";
import type { Player, SharedEvent } from "../../../world/players/event.ts";

/** The properties that every program is checked for. */
export const BUILT_IN = {
  throws: "no handler throws",
  mutates: "no handler mutates the world",
  nan: "no world holds a NaN",
  checkWith: "every world passes checkWith",
  returns: "every handler returns what it should",
  draws: "every world can be drawn",
  sounds: "every step can be heard",
  repeats: "the same events give the same world",
} as const;

/** A property that turned out false, and the step at which it did. */
export interface Evidence {
  readonly property: string;
  /** What went wrong, where the property's name does not say it all. */
  readonly detail?: string | undefined;
  readonly cause?: unknown;
  /** What was asked of the world in vain, if it could not be drawn or heard. */
  readonly question?: "scene" | "describe" | "toSave" | "toMusic" | "toSound";
  /** For whom it was asked, in a game for several. */
  readonly player?: Player | undefined;
  /** The world that was at fault or, if a handler crashed, the one that it was given. */
  readonly world: unknown;
  readonly lastStep?: { readonly before: unknown; readonly event: SharedEvent } | undefined;
}

/** Carries evidence out of the depths of a search. */
export class Violation extends Error {
  readonly evidence: Evidence;

  constructor(evidence: Evidence) {
    super(evidence.property);
    this.evidence = evidence;
  }
}

/** The violation for an error from `step` or `initialWorld`, which was given this world. */
export function crash(thrown: unknown, world: unknown, event?: SharedEvent): Violation {
  const lastStep = event === undefined ? undefined : { before: world, event };
  const detail = showThrown(thrown);
  const property = BUILT_IN[thrown instanceof ProgramError ? thrown.mistake : "throws"];
  return new Violation({ property, detail, cause: thrown, world, lastStep });
}
