import { BigBangError } from "big-bang-ts";
import { LEVELS } from "./levels.ts";
import { LIVES, type Settings } from "./world.ts";

export const USUAL: Settings = { rows: 6, columns: 10, lives: LIVES, levels: LEVELS.length };

/** The largest settings that fit on the screen. */
export const MOST: Settings = { rows: 30, columns: 40, lives: 99, levels: LEVELS.length };

const NAMES = "rows, columns, lives and levels";

/** Fills in the settings that `options` leaves out, and refuses any that make no sense. */
export function settingsFrom(options: Partial<Settings>): Settings {
  if (Object(options) !== options) refuse(`expects a record of ${NAMES}, given ${shown(options)}`);
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(USUAL, name));
  if (unknown !== undefined) refuse(`has no option "${unknown}". It has ${NAMES}.`);
  return {
    rows: checked("rows", options.rows),
    columns: checked("columns", options.columns),
    lives: checked("lives", options.lives),
    levels: checked("levels", options.levels),
  };
}

/** Gives back one setting if it is within its limits, or the usual one if it was left out. */
function checked(name: keyof Settings, given: number = USUAL[name]): number {
  if (Number.isInteger(given) && 1 <= given && given <= MOST[name]) return given;
  return refuse(`expects a whole number from 1 to ${MOST[name]} as ${name}, given ${shown(given)}`);
}

/** Stops with an error that says what is wrong with the options. */
function refuse(problem: string): never {
  throw new BigBangError(`breakout: ${problem}`);
}

/** Writes a value for an error message, so that "3" does not look like 3. */
function shown(value: unknown): string {
  return typeof value === "number" ? String(value) : JSON.stringify(value);
}
