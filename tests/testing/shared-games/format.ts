// Games for several players, each with faults that can be switched on. A model wrote them all.
import type { CheckOptions } from "big-bang-ts/testing";
import type { SharedEvent, SharedProgram } from "big-bang-ts/together";

/** A program, with the properties that its author would write. */
export interface Subject<W = unknown> {
  readonly program: SharedProgram<W>;
  readonly properties: Pick<CheckOptions<W, SharedEvent>, "always" | "everyStep">;
}

export interface Fault {
  /** The name of the property that it breaks. */
  readonly breaks: string;
  /** A short play, from seed 0, whose last step is the first to break it. The sound game passes it. */
  readonly witness: readonly SharedEvent[];
}

export interface Game {
  readonly name: string;
  readonly faults: Readonly<Record<string, Fault>>;
  /** The game with one fault or, given none, the sound game. */
  readonly make: (fault?: string) => Subject;
}

export const SOUNDS = "every step can be heard";

/** Lets the compiler check each name of a fault that `make` uses. */
export function game<F extends string, W>(
  name: string,
  faults: Readonly<Record<F, Fault>>,
  make: (fault?: NoInfer<F>) => Subject<W>,
): Game {
  return { name, faults, make: make as Game["make"] };
}

/** The same events, several times over. */
export function times(count: number, ...events: readonly SharedEvent[]): readonly SharedEvent[] {
  return Array.from({ length: count }, () => events).flat();
}
