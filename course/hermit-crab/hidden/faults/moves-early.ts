import type { Crab } from "../../starter/crab.ts";
import { growCrab as correct } from "../solutions/by-size.ts";

/** The fault: a crab that takes a large shell at 14 mm. */
export function growCrab(crab: Crab): Crab {
  const grown = correct(crab);
  return grown.size === 14 ? { ...grown, kind: "large-shelled" } : grown;
}
