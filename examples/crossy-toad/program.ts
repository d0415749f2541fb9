import { makeSeed, type Program } from "big-bang-ts";
import { draw } from "./draw.ts";
import { keyDown } from "./keys.ts";
import { newGame } from "./road.ts";
import { hear } from "./sound.ts";
import { tick } from "./tick.ts";
import { TICKS_PER_SECOND, type World } from "./world.ts";

const program: Program<World> = {
  name: "Crossy Toad",
  initial: newGame(makeSeed(0)),
  onStart: (_, seed) => newGame(seed),
  onTick: tick,
  onKey: keyDown,
  toDraw: draw,
  toSound: hear,
  stopWhen: (world) => world.phase.kind === "quit",
  ticksPerSecond: TICKS_PER_SECOND,
  keyRepeat: false,
  controls: {
    up: "hop up",
    down: "hop down",
    left: "hop left",
    right: "hop right",
    " ": "play on",
    q: "quit",
  },
};

export default program;
