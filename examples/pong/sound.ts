import { fadeOut, inOrder, silence, slide, tone, type Sound } from "big-bang-ts";
import type { Player, SharedEvent } from "big-bang-ts/together";
import { headingOf } from "./ball.ts";
import { SIDES, winnerOf, type Ball, type World } from "./world.ts";

export const WALL = fadeOut(tone("G3", 0.06, "triangle"));
export const PADDLE = fadeOut(tone("G4", 0.1, "square"));
export const POINT_WON = fadeOut(slide("C5", "G5", 0.25, "triangle"));
export const POINT_LOST = fadeOut(slide("G3", "C3", 0.25, "triangle"));
export const GAME_WON = inOrder(POINT_WON, POINT_WON, fadeOut(tone("C6", 0.6, "triangle")));
export const GAME_LOST = inOrder(POINT_LOST, POINT_LOST, fadeOut(tone("G2", 0.6, "triangle")));

/** Gives what one player hears of a step. A point rises for its winner, and falls for its loser. */
export function hear(before: World, _event: SharedEvent, after: World, player: Player): Sound {
  const scorer = SIDES.find((side) => after[side].score > before[side].score);
  if (scorer === undefined) return hearBall(before.ball, after.ball);
  const isOwn = after[scorer].player === player;
  if (winnerOf(after) === undefined) return isOwn ? POINT_WON : POINT_LOST;
  return isOwn ? GAME_WON : GAME_LOST;
}

/** Gives the sound of whatever turned the ball, which is the same for both players. */
function hearBall(before: Ball, after: Ball): Sound {
  if (before.kind === "waiting" || after.kind === "waiting") return silence;
  if (headingOf(before) !== headingOf(after)) return PADDLE;
  return before.velocity.y === after.velocity.y ? silence : WALL;
}
