import type { ImageColor } from "big-bang-ts";

/** A hermit crab, in one of two sizes of shell. */
export type Crab =
  | ({ readonly kind: "small-shelled" } & Traits) // 14 mm or less
  | ({ readonly kind: "large-shelled" } & Traits); // more than 14 mm

/** What every crab has. */
export interface Traits {
  readonly name: string;
  readonly color: ImageColor;
  readonly disposition: string; // such as "shy"
  readonly size: number; // in millimetres
}

/** Grows a crab by 1 mm. This is only the stub, which gives back the crab that it was given. */
export function growCrab(crab: Crab): Crab {
  return crab;
}
