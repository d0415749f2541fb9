import type { Program } from "big-bang-ts";
import { describe, draw, drawEnding } from "./draw.ts";
import { chooseAgain, keyDown, keyUp } from "./keys.ts";
import { settingsFrom } from "./settings.ts";
import { hear } from "./sound.ts";
import { newGame, offerWall } from "./start.ts";
import { tick } from "./tick.ts";
import { outcomeOf, TICKS_PER_SECOND, type Settings, type World } from "./world.ts";

const STEERING = { left: "move left", right: "move right" };
const CHOOSING = { up: "fewer rows", down: "more rows", "-": "fewer columns", "+": "more columns" };

/** Makes a game of Breakout. If `options` gives neither rows nor columns, the player chooses. */
export function breakout(options: Partial<Settings> = {}): Program<World> {
  const settings = settingsFrom(options);
  const mayChoose = options.rows === undefined && options.columns === undefined;
  return {
    name: "Breakout",
    initial: mayChoose ? offerWall(settings, newGame(settings)) : newGame(settings),
    onStart: (world, seed) => ({ ...world, seed }),
    onTick: tick,
    onKey: keyDown,
    onRelease: keyUp,
    toDraw: draw,
    toSound: hear,
    toRestart: (world) => (mayChoose ? chooseAgain(world) : []),
    stopWhen: (world) => outcomeOf(world) !== "playing",
    lastScene: drawEnding,
    describe,
    ticksPerSecond: TICKS_PER_SECOND,
    keyRepeat: false,
    controls: mayChoose ? { ...STEERING, ...CHOOSING, " ": "serve" } : STEERING,
  };
}

export default breakout();
