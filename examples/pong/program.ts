import type { SharedProgram } from "big-bang-ts/together";
import { describe, draw, drawEnding } from "./draw.ts";
import { keyDown, keyUp, sitDown, standUp } from "./players.ts";
import { hear } from "./sound.ts";
import { tick } from "./tick.ts";
import { EMPTY_COURT, TICKS_PER_SECOND, winnerOf, type World } from "./world.ts";

const program: SharedProgram<World> = {
  name: "Pong",
  players: { min: 2, max: 2 },
  initial: EMPTY_COURT,
  onStart: (world, seed) => ({ ...world, seed }),
  onJoin: sitDown,
  onLeave: standUp,
  onKey: keyDown,
  onRelease: keyUp,
  onTick: tick,
  toDraw: draw,
  toSound: hear,
  stopWhen: (world) => winnerOf(world) !== undefined,
  lastScene: drawEnding,
  describe,
  ticksPerSecond: TICKS_PER_SECOND,
  keyRepeat: false,
  controls: { up: "move up", down: "move down" },
};

export default program;
