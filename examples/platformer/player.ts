import { clamp, type HeldKeys } from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import * as O from "fp-ts/lib/Option.js";
import { floorUnder, PLAYER_SIZE, WIDTH, type Platform } from "./level.ts";
import { ahead, GRAVITY, JUMP_SPEED, WALK_SPEED, type Direction, type Player } from "./world.ts";

const HALF_WIDTH = PLAYER_SIZE.width / 2;

/** Gives the way that the keys say to walk, if any. With both down, the later one counts. */
export function steering(keys: HeldKeys): O.Option<Direction> {
  return O.fromNullable(keys.findLast((key) => key === "left" || key === "right"));
}

/** Walks the player for one tick, if the keys say to. */
export function walk(player: Player, keys: HeldKeys): Player {
  return pipe(
    steering(keys),
    O.map((facing) => stride(player, facing)),
    O.getOrElse(() => player),
  );
}

/** Turns the player one way and takes a step, as far as the edge of the scene. */
function stride(player: Player, facing: Direction): Player {
  const x = clamp(ahead(player.x, facing, WALK_SPEED), HALF_WIDTH, WIDTH - HALF_WIDTH);
  return { ...player, x, facing };
}

/** Lets gravity pull for one tick. The floor is found before the move, so no speed can skip it. */
export function fall(player: Player, platforms: readonly Platform[]): Player {
  const floor = floorUnder(player, HALF_WIDTH, platforms);
  const fallSpeed = player.fallSpeed + GRAVITY;
  const y = Math.max(player.y + fallSpeed, PLAYER_SIZE.height); // the head stays in the scene
  return y < floor ? { ...player, y, fallSpeed } : { ...player, y: floor, fallSpeed: 0 };
}

/** Starts a jump, if there is something to jump from. */
export function jump(player: Player, platforms: readonly Platform[]): Player {
  return isStanding(player, platforms) ? { ...player, fallSpeed: JUMP_SPEED } : player;
}

/** Says whether the player is at rest on the ground or on a platform. */
export function isStanding(player: Player, platforms: readonly Platform[]): boolean {
  return player.fallSpeed === 0 && player.y === floorUnder(player, HALF_WIDTH, platforms);
}
