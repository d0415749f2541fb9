import { noKeys, type Program } from "big-bang-ts";
import { describe, draw } from "./draw.ts";
import { keyDown, keyUp, openLevel } from "./input.ts";
import { MEADOW } from "./meadow.ts";
import { hear } from "./sound.ts";
import { tick } from "./tick.ts";
import { begin, TICKS_PER_SECOND, type World } from "./world.ts";

// There is no stopWhen. Stopping is final, and after a win or a loss the player may go again, or
// open another level.
const program: Program<World> = {
  name: "Platformer",
  initial: begin(MEADOW, noKeys),
  onTick: tick,
  onKey: keyDown,
  onRelease: keyUp,
  onLoad: openLevel,
  toDraw: draw,
  toSound: hear,
  describe,
  ticksPerSecond: TICKS_PER_SECOND,
  keyRepeat: false,
  // A gamepad's first button presses the first key that is no arrow, so that had better be the jump.
  controls: { left: "walk left", right: "walk right", " ": "jump", r: "start again" },
};

export default program;
