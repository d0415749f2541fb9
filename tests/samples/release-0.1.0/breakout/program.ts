import type { Program } from "big-bang-ts";
import { draw, drawEnding } from "./draw.ts";
import { keyDown, keyUp } from "./keys.ts";
import { newGame, settingsFrom } from "./start.ts";
import { tick } from "./tick.ts";
import { outcomeOf, TICKS_PER_SECOND, type Settings, type World } from "./world.ts";

const STEERING = { left: "move left", right: "move right" };
const CHOOSING = { up: "fewer rows", down: "more rows", "-": "fewer columns", "+": "more columns" };

/** Makes a game of Breakout. If `options` gives neither rows nor columns, the player chooses. */
export function breakout(options: Partial<Settings> = {}): Program<World> {
  const settings = settingsFrom(options);
  const choosing = options.rows === undefined && options.columns === undefined;
  return {
    name: "Breakout",
    initial: newGame(settings, choosing),
    onTick: tick,
    onKey: keyDown,
    onRelease: keyUp,
    toDraw: draw,
    stopWhen: (world) => outcomeOf(world) !== "playing",
    lastScene: drawEnding,
    ticksPerSecond: TICKS_PER_SECOND,
    keyRepeat: false,
    controls: choosing ? { ...STEERING, ...CHOOSING } : STEERING,
  };
}

export default breakout();
