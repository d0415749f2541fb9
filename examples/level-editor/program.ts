import type { Program } from "big-bang-ts";
import { writeLevel } from "../platformer/level-file.ts";
import { describe, draw } from "./draw.ts";
import { onKey, onLoad, onMouse } from "./input.ts";
import { BLANK, type World } from "./world.ts";

const program: Program<World> = {
  name: "Level editor",
  initial: BLANK,
  onMouse,
  onKey,
  onLoad,
  toSave: (world) => writeLevel(world.level),
  toDraw: draw,
  describe,
  // The toolbar shows each tool's key.
  controls: {
    left: "move",
    right: "move",
    up: "move",
    down: "move",
    " ": "use the tool",
    z: "undo",
  },
};

export default program;
