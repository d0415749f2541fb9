import { makeSeed, noKeys, type Program } from "big-bang-ts";
import { draw } from "./draw.ts";
import { click, keyDown, keyUp } from "./input.ts";
import { hear } from "./sound.ts";
import { newGame } from "./start.ts";
import { tick } from "./tick.ts";
import { TICKS_PER_SECOND, type World } from "./world.ts";

const program: Program<World> = {
  name: "Arcade Breakout",
  initial: newGame(makeSeed(0), noKeys),
  onStart: (_, seed) => newGame(seed, noKeys),
  onTick: tick,
  onKey: keyDown,
  onRelease: keyUp,
  onMouse: click,
  toDraw: draw,
  toSound: hear,
  ticksPerSecond: TICKS_PER_SECOND,
  keyRepeat: false,
  controls: { a: "slide left", d: "slide right", p: "pause", r: "play again" },
};

export default program;
