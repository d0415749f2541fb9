import { posn, type KeyEvent, type MouseAction } from "big-bang-ts";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { readLevel } from "../platformer/level-file.ts";
import { HEIGHT, settle } from "../platformer/level.ts";
import { BUTTON_WIDTH, BUTTONS, pushButton } from "./toolbar.ts";
import { snap, useTool } from "./tools.ts";
import { changeTo, GRID, type World } from "./world.ts";

/** Follows the mouse. A click uses the tool, or pushes a button. */
export function onMouse(world: World, x: number, y: number, action: MouseAction): World {
  if (y < HEIGHT) {
    const pointed = { ...world, cursor: posn(x, y) };
    return action === "button-down" ? useTool(pointed) : pointed;
  }
  const button = BUTTONS[Math.floor(x / BUTTON_WIDTH)];
  return action === "button-down" && button !== undefined ? pushButton(world, button) : world;
}

/** Does with the keyboard all that the mouse can do. */
export function onKey(world: World, key: KeyEvent): World {
  switch (key) {
    case "left":
      return moveCursor(world, -GRID, 0);
    case "right":
      return moveCursor(world, GRID, 0);
    case "up":
      return moveCursor(world, 0, -GRID);
    case "down":
      return moveCursor(world, 0, GRID);
    case " ":
      return useTool(world);
    default: {
      const button = BUTTONS.find((each) => each.key === key);
      return button === undefined ? world : pushButton(world, button);
    }
  }
}

/** Moves the cursor along the grid. */
function moveCursor(world: World, across: number, down: number): World {
  return { ...world, cursor: snap(posn(world.cursor.x + across, world.cursor.y + down)) };
}

/** Edits the level in a file, as a change that can be undone. A bad file only brings a notice. */
export function onLoad(world: World, text: string): World {
  return pipe(
    readLevel(text),
    E.match(
      (problem) => ({
        ...world,
        notice: `Your level is kept. That file was not opened, because\n${problem}.`,
      }),
      (level) => changeTo(world, settle(level)),
    ),
  );
}
