import type { SharedProgram } from "big-bang-ts/together";
import { describe, draw } from "./draw.ts";
import { arrive, depart, keyDown, keyUp } from "./players.ts";
import { hear } from "./sound.ts";
import { tick } from "./tick.ts";
import { EMPTY_POND, MOST_DUCKS, TICKS_PER_SECOND, type World } from "./world.ts";

const program: SharedProgram<World> = {
  name: "Ducklings",
  players: { min: 2, max: MOST_DUCKS },
  initial: EMPTY_POND,
  onStart: (world, seed) => ({ ...world, seed }),
  onJoin: arrive,
  onLeave: depart,
  onKey: keyDown,
  onRelease: keyUp,
  onTick: tick,
  toDraw: draw,
  toSound: hear,
  describe,
  ticksPerSecond: TICKS_PER_SECOND,
  keyRepeat: false,
  controls: { left: "turn left", right: "turn right" },
};

export default program;
