import type { Crab } from "../../starter/crab.ts";
import { growCrab as correct } from "../solutions/by-size.ts";

/** The fault: a crab whose disposition changes with its shell. */
export function growCrab(crab: Crab): Crab {
  const grown = correct(crab);
  return grown.kind === crab.kind ? grown : { ...grown, disposition: `not ${crab.disposition}` };
}
