import type { Crab } from "../../starter/crab.ts";
import { growCrab as correct } from "../solutions/by-size.ts";

/** The fault: a large-shelled crab that goes back to a small shell. */
export function growCrab(crab: Crab): Crab {
  const grown = correct(crab);
  return crab.kind === "large-shelled" ? { ...grown, kind: "small-shelled" } : grown;
}
