import { drive } from "./road.ts";
import { meetFate } from "./toad.ts";
import { STARTING_TOAD, type World } from "./world.ts";

/** Advances the game by one tick. The traffic stops for nobody. */
export function tick(world: World): World {
  const driven = { ...world, cars: world.cars.map(drive) };
  switch (world.phase.kind) {
    case "crossing":
      return meetFate(driven);
    case "hit":
      return recover(driven, world.phase.ticksLeft);
    case "won":
    case "lost":
    case "quit":
      return driven;
  }
}

/** Runs the animation of a hit. After it the toad starts again, if it has a life left. */
function recover(world: World, ticksLeft: number): World {
  if (ticksLeft > 1) return { ...world, phase: { kind: "hit", ticksLeft: ticksLeft - 1 } };
  if (world.lives === 0) return { ...world, phase: { kind: "lost" } };
  return { ...world, phase: { kind: "crossing" }, toad: STARTING_TOAD };
}
