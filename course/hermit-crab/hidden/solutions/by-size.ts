import type { Crab } from "../../starter/crab.ts";

/** Grows a crab, and picks its shell by its new size alone. */
export function growCrab(crab: Crab): Crab {
  const size = crab.size + 1;
  return { ...crab, size, kind: size > 14 ? "large-shelled" : "small-shelled" };
}
