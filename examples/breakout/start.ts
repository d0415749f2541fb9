import { makeSeed, noKeys } from "big-bang-ts";
import { bricksOf, levelAt } from "./levels.ts";
import { serve } from "./paddle.ts";
import { CHOOSING_TICKS, WIDTH, type Settings, type World } from "./world.ts";

/** Starts a game, with the ball already on its way. */
export function newGame(settings: Settings): World {
  const paddle = { x: WIDTH / 2, keys: noKeys };
  return {
    settings,
    level: 1,
    bricks: bricksOf(levelAt(1), settings),
    paddle,
    ball: serve(paddle, levelAt(1).serveSpeed),
    lives: settings.lives,
    score: 0,
    seed: makeSeed(0),
  };
}

/** Puts up the first wall at this size, and gives the player the full time to choose another. */
export function offerWall(settings: Settings, world: World): World {
  const bricks = bricksOf(levelAt(1), settings);
  return { ...world, settings, bricks, ball: { kind: "opening", ticksLeft: CHOOSING_TICKS } };
}
