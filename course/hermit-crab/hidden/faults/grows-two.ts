import type { Crab } from "../../starter/crab.ts";
import { growCrab as correct } from "../solutions/by-size.ts";

/** The fault: a crab that grows by 2 mm. */
export function growCrab(crab: Crab): Crab {
  const grown = correct(crab);
  return { ...grown, size: crab.size + 2 };
}
