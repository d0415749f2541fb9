import { circleHitsBox, clamp, posn, type Box, type Posn } from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import * as O from "fp-ts/lib/Option.js";
import * as RA from "fp-ts/lib/ReadonlyArray.js";
import {
  bodyBox,
  BOUNDS,
  ENEMY_SIZE,
  floorUnder,
  goalBox,
  MOST,
  PLATFORM_HEIGHT,
  platformBox,
  settle,
  WIDTH,
} from "../platformer/level.ts";
import type { Level, Platform } from "../platformer/level.ts";
import { changeTo, GRID, PLATFORM_WIDTH, type Tool, type World } from "./world.ts";

export const ERASER_RADIUS = 6;

/** Uses the tool at the cursor, unless that would make a level too large to open again. */
export function useTool(world: World): World {
  const level = settle(edit(world.level, world.tool, world.cursor));
  const full = (["platforms", "goals", "enemies"] as const).find(
    (list) => level[list].length > MOST[list],
  );
  if (full === undefined) return changeTo(world, level);
  return { ...world, notice: `A level can have at most ${MOST[full]} ${full}. Erase one first.` };
}

/** Gives the level that a tool makes at a point. */
export function edit(level: Level, tool: Tool, point: Posn): Level {
  switch (tool) {
    case "platform":
      return { ...level, platforms: including(platformAt(point), level.platforms) };
    case "goal":
    case "moving goal": {
      const goal = { ...snap(point), moves: tool === "moving goal" };
      return { ...level, goals: including(goal, level.goals) };
    }
    case "enemy":
      return { ...level, enemies: including(footingAt(point, level), level.enemies) };
    case "start":
      return { ...level, start: footingAt(point, level) };
    case "erase":
      return erase(level, point);
  }
}

/** Gives the nearest point of the grid at which something may be put. */
export function snap({ x, y }: Posn): Posn {
  return posn(
    clamp(GRID * Math.round(x / GRID), BOUNDS.left, BOUNDS.right),
    clamp(GRID * Math.round(y / GRID), BOUNDS.top, BOUNDS.bottom - GRID),
  );
}

/** Gives the platform on the grid that covers a point, or comes nearest to it. */
export function platformAt(point: Posn): Platform {
  const { x, y } = snap(posn(point.x, point.y - PLATFORM_HEIGHT / 2));
  return {
    left: clamp(x - PLATFORM_WIDTH / 2, 0, WIDTH - PLATFORM_WIDTH),
    top: y,
    width: PLATFORM_WIDTH,
  };
}

/** Gives the place where a creature stands if it is dropped at a point, or put on a platform there. */
export function footingAt(point: Posn, level: Level): Posn {
  const { x } = snap(point);
  return posn(x, floorUnder(posn(x, point.y - PLATFORM_HEIGHT), 0, level.platforms));
}

/** Removes the frontmost thing at a point. The start stays, since every level needs one. */
function erase(level: Level, point: Posn): Level {
  const isHit = (box: Box): boolean => circleHitsBox(point, ERASER_RADIUS, box);
  const lessAnEnemy = pipe(
    withoutLast(level.enemies, (feet) => isHit(bodyBox(feet, ENEMY_SIZE))),
    O.map((enemies) => ({ ...level, enemies })),
  );
  const lessAGoal = pipe(
    withoutLast(level.goals, (goal) => isHit(goalBox(goal))),
    O.map((goals) => ({ ...level, goals })),
  );
  const lessAPlatform = pipe(
    withoutLast(level.platforms, (platform) => isHit(platformBox(platform))),
    O.map((platforms) => ({ ...level, platforms })),
  );
  return pipe(
    lessAnEnemy,
    O.orElse(() => lessAGoal),
    O.orElse(() => lessAPlatform),
    O.getOrElse(() => level),
  );
}

/** Adds a thing to a list, unless the list has one just like it, as after a double click. */
function including<Thing>(thing: Thing, things: readonly Thing[]): readonly Thing[] {
  const isThere = things.some((other) => JSON.stringify(other) === JSON.stringify(thing));
  return isThere ? things : [...things, thing];
}

/** Takes the last thing that passes a test out of a list, if any does. */
function withoutLast<Thing>(
  things: readonly Thing[],
  passes: (thing: Thing) => boolean,
): O.Option<readonly Thing[]> {
  return RA.deleteAt(things.findLastIndex(passes))(things);
}
