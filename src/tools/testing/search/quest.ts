import type { Program } from "../../../world/program.ts";
import type { Player } from "../player/player.ts";
import type { Origin, Script } from "../script.ts";
import type { Novelty } from "./archive.ts";
import type { Budget } from "./budget.ts";
import type { Dice } from "./dice.ts";
import type { Situation } from "./plan.ts";
import type { Position, Referee } from "./play.ts";

/** Where the plays of a search begin. */
export interface Starts<W> {
  readonly starts: Situation["starts"];
  readonly nextOrigin: () => Origin<W>;
}

/** All that a search needs. `checkProgram` and `findPlay` differ only in what they put here. */
export interface Quest<W> extends Starts<W> {
  readonly program: Program<W>;
  readonly referee: Referee<W>;
  readonly player: Player<W>;
  readonly dice: Dice;
  readonly budget: Budget;
  readonly progress?: ((world: W) => number) | undefined;
  /** Hears of each stretch of play, and throws if it finds something that was too dear to ask at every step. */
  readonly review?: (from: Position<W>, to: Position<W>, novelty: Novelty) => void;
}

/** A play in which the referee found what it was looking for, or in which something was thrown. */
export type Find<W> =
  | { readonly kind: "found"; readonly script: Script<W> }
  | { readonly kind: "thrown"; readonly script: Script<W>; readonly thrown: unknown };

/** How a search ended. */
export interface Outcome<W> {
  /** How many plays were tried, each from the start or from a world that an earlier one reached. */
  readonly runs: number;
  readonly find: Find<W> | undefined;
}

/** Small enough to read out in a failure's message. */
const SEEDS = 100_000;

/** Starts in the program's own first world: `loyalty` times with this seed, and then with others. */
export function seededStarts<W>(
  { onStart }: Program<W>,
  dice: Dice,
  seed: number,
  loyalty: number,
): Starts<W> {
  if (onStart === undefined) return { starts: "one", nextOrigin: () => ({ seed }) };
  let count = 0;
  return {
    starts: "seeded",
    nextOrigin: () => ({ seed: count++ < loyalty ? seed : dice.below(SEEDS) }),
  };
}
