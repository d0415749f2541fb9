import { BigBangError, noKeys } from "big-bang-ts";
import { bricksOf, LEVELS } from "./levels.ts";
import { serve } from "./paddle.ts";
import { LIVES, WIDTH, type Settings, type World } from "./world.ts";

export const USUAL: Settings = { rows: 6, columns: 10, lives: LIVES, levels: LEVELS.length };

/** The largest settings that fit on the screen. */
export const MOST: Settings = { rows: 30, columns: 40, lives: 99, levels: LEVELS.length };

/** Starts a game, with the ball already on its way. */
export function newGame(settings: Settings, choosing: boolean): World {
  const [level] = LEVELS;
  const paddle = { x: WIDTH / 2, keys: noKeys };
  return {
    settings,
    choosing,
    level,
    bricks: bricksOf(level, settings),
    paddle,
    ball: serve(paddle, level.serveSpeed),
    lives: settings.lives,
    score: 0,
  };
}

/** Fills in the settings that `options` leaves out, and refuses any that make no sense. */
export function settingsFrom(options: Partial<Settings>): Settings {
  const known = "rows, columns, lives and levels";
  if (Object(options) !== options) {
    throw new BigBangError(`breakout: expects a record of ${known}, given ${shown(options)}`);
  }
  const stranger = Object.keys(options).find((name) => !Object.hasOwn(USUAL, name));
  if (stranger !== undefined) {
    throw new BigBangError(`breakout: has no option "${stranger}". It has ${known}.`);
  }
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
  throw new BigBangError(
    `breakout: expects a whole number from 1 to ${MOST[name]} as ${name}, given ${shown(given)}`,
  );
}

/** Writes a value for an error message, so that "3" does not look like 3. */
function shown(value: unknown): string {
  return typeof value === "number" ? String(value) : JSON.stringify(value);
}
