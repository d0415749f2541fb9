import type { ImageColor } from "big-bang-ts";

/** A hermit crab lives in either a small shell or a large one. */
export type Crab = SmallShelledCrab | LargeShelledCrab;

/** A crab that still fits a small shell. */
export interface SmallShelledCrab {
  readonly kind: "small-shelled";
  readonly name: string;
  readonly color: ImageColor;
  readonly disposition: string; // such as "shy" or "grumpy"
  readonly size: number; // in millimetres, at most SMALL_SHELL_LIMIT
}

/** A crab that has outgrown the small shell. */
export interface LargeShelledCrab {
  readonly kind: "large-shelled";
  readonly name: string;
  readonly color: ImageColor;
  readonly disposition: string;
  readonly size: number; // in millimetres, more than SMALL_SHELL_LIMIT
}

/** The size, in millimetres, of the largest crab that a small shell holds. */
export const SMALL_SHELL_LIMIT = 14;

/** Grows a crab by 1 mm, and moves it to a large shell if it no longer fits its small one. */
export function growCrab(crab: Crab): Crab {
  const size = crab.size + 1;
  switch (crab.kind) {
    case "small-shelled":
      return size > SMALL_SHELL_LIMIT
        ? { ...crab, kind: "large-shelled", size }
        : { ...crab, size };
    case "large-shelled":
      return { ...crab, size };
  }
}
