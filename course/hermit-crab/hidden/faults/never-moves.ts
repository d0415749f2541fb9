import type { Crab } from "../../starter/crab.ts";
import { growCrab as correct } from "../solutions/by-size.ts";

/** The fault: a crab that never leaves its small shell. */
export function growCrab(crab: Crab): Crab {
  const grown = correct(crab);
  return { ...grown, kind: crab.kind };
}
