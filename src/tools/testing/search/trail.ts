import type { Sighting } from "./archive.ts";
import type { Dice } from "./dice.ts";

/**
 * One play that is kept going the way a person with an undo key would: when the game is lost, go
 * back a moment and try again, and further back each time that does not help.
 */
export interface Trail<W> {
  /** The moments that it can go back to, the latest last. */
  readonly moments: Sighting<W>[];
  /** How often it has had to go back without getting past `obstacle`, which is a depth. */
  stumbles: number;
  obstacle: number;
  /** The steps that it may still take without setting a record. */
  patience: number;
}

const MOST_MOMENTS = 64;
/** How many steps to go back at most, at first and then more with each stumble. */
const RETREAT = { first: 50, more: 6 };
/** A record restores a trail's patience, and a new stage a little of it. */
const PATIENCE = { full: 1200, first: 400, milestone: 100 };

/** A trail that starts here. */
export function trailFrom<W>(start: Sighting<W>): Trail<W> {
  return { moments: [start], stumbles: 0, obstacle: 0, patience: PATIENCE.first };
}

/** Where a trail goes on from, unless it has led nowhere. */
export function headOf<W>(trail: Trail<W> | undefined): Sighting<W> | undefined {
  return trail !== undefined && trail.patience > 0 ? trail.moments.at(-1) : undefined;
}

/** How a spell of play on a trail went. */
export interface Spell<W> {
  readonly end: Sighting<W>;
  readonly steps: number;
  readonly hasSetRecord: boolean;
  readonly isDeadEnd: boolean;
}

/** Extends a trail by a spell, or goes back along it if that came to a dead end. */
export function extend<W>(trail: Trail<W>, dice: Dice, spell: Spell<W>): void {
  const { moments } = trail;
  const { depth } = spell.end.position;
  trail.patience += (spell.end.novelty === "milestone" ? PATIENCE.milestone : 0) - spell.steps - 1;
  if (spell.hasSetRecord || trail.patience > PATIENCE.full) trail.patience = PATIENCE.full;
  if (!spell.isDeadEnd) {
    if (moments.push(spell.end) > MOST_MOMENTS) moments.shift();
    return;
  }
  trail.stumbles = depth > trail.obstacle + RETREAT.first ? 0 : trail.stumbles + 1;
  trail.obstacle = Math.max(trail.obstacle, depth);
  const safe = depth - dice.below(RETREAT.first + RETREAT.more * trail.stumbles);
  while ((moments.at(-1)?.position.depth ?? -Infinity) > safe) moments.pop();
}
