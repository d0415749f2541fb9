import type { KeyEvent } from "big-bang-ts";
import { WIDTH } from "../platformer/level.ts";
import { undo, type Tool, type World } from "./world.ts";

/** A button under the level, and the key that does the same. */
export interface Button {
  readonly action: Tool | "undo";
  readonly key: KeyEvent;
}

/** The buttons, from left to right. */
export const BUTTONS: readonly Button[] = [
  { action: "platform", key: "1" },
  { action: "goal", key: "2" },
  { action: "moving goal", key: "3" },
  { action: "enemy", key: "4" },
  { action: "start", key: "5" },
  { action: "erase", key: "6" },
  { action: "undo", key: "z" },
];

export const BUTTON_WIDTH = WIDTH / BUTTONS.length;
export const BUTTON_HEIGHT = 68;

/** Does what a button says. */
export function pushButton(world: World, { action }: Button): World {
  return action === "undo" ? undo(world) : { ...world, tool: action, notice: "" };
}
