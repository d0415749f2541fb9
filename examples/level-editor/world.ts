import type { Posn } from "big-bang-ts";
import { GROUND, HEIGHT, WIDTH, type Level } from "../platformer/level.ts";

/** The editor at one moment. */
export interface World {
  readonly level: Level;
  readonly history: readonly Level[]; // the level before each change, the latest first
  readonly tool: Tool;
  readonly cursor: Posn; // where the tool would act
  readonly notice: string; // why the last file or change was refused, or ""
}

/** What a click on the level does. */
export type Tool = "platform" | "goal" | "moving goal" | "enemy" | "start" | "erase";

export const GRID = 20; // pixels between the places where things can be put
export const PLATFORM_WIDTH = 80;
export const MOST_UNDOS = 1000;

export const BLANK: World = {
  level: { start: { x: 60, y: GROUND.top }, platforms: [], goals: [], enemies: [] },
  history: [],
  tool: "platform",
  cursor: { x: WIDTH / 2, y: HEIGHT - 6 * GRID },
  notice: "",
};

/** Moves on to another level, and remembers this one. A level that is no different is no change. */
export function changeTo(world: World, level: Level): World {
  if (JSON.stringify(level) === JSON.stringify(world.level)) return { ...world, notice: "" };
  const history = [world.level, ...world.history].slice(0, MOST_UNDOS);
  return { ...world, level, history, notice: "" };
}

/** Takes back the last change, if there is one. */
export function undo(world: World): World {
  const [level = world.level, ...history] = world.history;
  return { ...world, level, history, notice: "" };
}
