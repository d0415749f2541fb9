import type { Program } from "big-bang-ts";
import type { CheckOptions } from "big-bang-ts/testing";

/** A program, with the properties that its author would write. None has a `progress` hint. */
export interface Subject<W> {
  readonly program: Program<W>;
  readonly properties: CheckOptions<W>;
}

/** A program with one planted fault, or with none. */
export interface Specimen {
  readonly kind: string;
  readonly fault: string | undefined;
  /** Does it take long or skilful play to reach the fault? */
  readonly isLate: boolean;
  /** The property that the fault breaks. */
  readonly breaks: string | undefined;
  /** Hands over the subject, whose type of world differs from one specimen to the next. */
  readonly use: <R>(user: <W>(subject: Subject<W>) => R) => R;
}

export const THROWS = "no handler throws";
export const MUTATES = "no handler mutates the world";
export const NAN = "no world holds a NaN";
export const RETURNS = "every handler returns what it should";
export const DRAWS = "every world can be drawn";
export const REPEATS = "the same events give the same world";

/** The correct program of a kind, and then one specimen for each of its faults. */
export function specimensOf<W, Fault extends string>(
  kind: string,
  make: (fault?: Fault) => Subject<W>,
  faults: Readonly<Record<Fault, readonly [when: "early" | "late", breaks: string]>>,
): readonly Specimen[] {
  const faulty = (Object.keys(faults) as Fault[]).map((fault): Specimen => {
    const [when, breaks] = faults[fault];
    return { kind, fault, isLate: when === "late", breaks, use: (user) => user(make(fault)) };
  });
  const use: Specimen["use"] = (user) => user(make());
  return [{ kind, fault: undefined, isLate: false, breaks: undefined, use }, ...faulty];
}
