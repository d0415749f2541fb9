import { boxesOverlap, isEqual, posn, type Posn } from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import { bodyBox, BOUNDS, ENEMY_SIZE, floorUnder, goalBox, PLAYER_SIZE } from "./level.ts";
import { fall, walk } from "./player.ts";
import { ahead, BOUNCE_SPEED, ENEMY_SPEED, GOAL_SPEED, outcomeOf, touches } from "./world.ts";
import type { Heading, World } from "./world.ts";

/** How far ahead of itself something on patrol looks, so that it turns before it overhangs. */
const LOOK_AHEAD = 10;

/** Moves the game on by one tick, unless it is over. */
export function tick(world: World): World {
  if (outcomeOf(world) !== "playing") return world;
  return pipe(
    { ...world, ticks: world.ticks + 1 },
    moveEnemies,
    moveGoals,
    movePlayer,
    (moved) => stomp(moved, world.player.y),
    collect,
  );
}

/** Walks each enemy along what it stands on, and turns it back before it would step off. */
function moveEnemies(world: World): World {
  const isFirm = (feet: Posn): boolean => floorUnder(feet, 0, world.level.platforms) === feet.y;
  return { ...world, enemies: world.enemies.map((enemy) => patrol(enemy, ENEMY_SPEED, isFirm)) };
}

/** Flies each moving goal across the scene, and turns it back before the edge. */
function moveGoals(world: World): World {
  const goals = world.goals.map((goal) =>
    goal.moves ? patrol(goal, GOAL_SPEED, () => true) : goal,
  );
  return { ...world, goals };
}

/** Moves something forwards if the place ahead is in bounds and safe, and otherwise turns it. */
function patrol<Thing extends Posn & Heading>(
  thing: Thing,
  speed: number,
  isSafe: (place: Posn) => boolean,
): Thing {
  const x = ahead(thing.x, thing.facing, speed);
  const canBeAt = (each: number): boolean =>
    BOUNDS.left <= each && each <= BOUNDS.right && isSafe(posn(each, thing.y));
  return canBeAt(x) && canBeAt(ahead(x, thing.facing, LOOK_AHEAD))
    ? { ...thing, x }
    : { ...thing, facing: thing.facing === "left" ? "right" : "left" };
}

/** Moves the player: sideways by the keys, then up or down. */
function movePlayer(world: World): World {
  return { ...world, player: fall(walk(world.player, world.keys), world.level.platforms) };
}

/** Removes each enemy that the player has landed on from the height `fromY`, and bounces off it. */
function stomp(world: World, fromY: number): World {
  const headOf = (enemy: Posn): number => bodyBox(enemy, ENEMY_SIZE).top;
  const hit = world.enemies.filter(
    (enemy) => fromY <= headOf(enemy) && touches(world.player, enemy),
  );
  if (hit.length === 0) return world;
  return {
    ...world,
    player: { ...world.player, y: Math.min(...hit.map(headOf)), fallSpeed: BOUNCE_SPEED },
    enemies: world.enemies.filter((enemy) => !hit.some((other) => isEqual(other, enemy))),
  };
}

/** Removes each goal that the player touches. */
function collect(world: World): World {
  const body = bodyBox(world.player, PLAYER_SIZE);
  return { ...world, goals: world.goals.filter((goal) => !boxesOverlap(body, goalBox(goal))) };
}
