import type { KeyEvent } from "big-bang-ts";
import { newGame, startLevel } from "./road.ts";
import { hop, meetFate } from "./toad.ts";
import { LEVELS, type World } from "./world.ts";

/** Hops, plays on or quits. */
export function keyDown(world: World, key: KeyEvent): World {
  switch (key) {
    case "up":
    case "down":
    case "left":
    case "right":
      if (world.phase.kind !== "crossing") return world;
      return meetFate({ ...world, toad: hop(world.toad, key) });
    case " ":
      return playOn(world);
    case "q":
      return { ...world, phase: { kind: "quit" } };
    default:
      return world;
  }
}

/** Goes on to the next level after a win, or to a new game when there is nothing to go on to. */
function playOn(world: World): World {
  switch (world.phase.kind) {
    case "won":
      if (world.level === LEVELS) return newGame(world.seed);
      return startLevel({ ...world, level: world.level + 1 });
    case "lost":
      return newGame(world.seed);
    case "crossing":
    case "hit":
    case "quit":
      return world;
  }
}
