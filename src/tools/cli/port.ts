import { InvalidArgumentError } from "commander";

const HIGHEST_PORT = 65_535;

/** The value of a --port flag. */
export function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number up to ${HIGHEST_PORT}.`);
}
