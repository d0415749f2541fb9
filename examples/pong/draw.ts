// Both players look at one world, and each is shown which part of it is theirs.

import {
  above,
  circle,
  color,
  label,
  overlay,
  placeImage,
  rectangle,
  text,
  textFont,
  type Color,
  type Image,
} from "big-bang-ts";
import type { Player } from "big-bang-ts/together";
import { isFull, sideOf } from "./players.ts";
import {
  BALL_RADIUS,
  HEIGHT,
  MIDDLE,
  opposite,
  PADDLE_HEIGHT,
  PADDLE_WIDTH,
  PADDLE_X,
  SIDES,
  WIDTH,
  winnerOf,
  WINNING_SCORE,
  type Paddle,
  type Side,
  type World,
} from "./world.ts";

const GREEN = color(14, 62, 58);
const CHALK = color(255, 255, 255, 50);
const WHITE = color(240, 248, 245);
const GOLD = color(255, 206, 72);

const BALL = label("ball", circle(BALL_RADIUS, "solid", WHITE));
const COURT = overlay(
  circle(48, "outline", CHALK),
  rectangle(2, HEIGHT, "solid", CHALK),
  rectangle(WIDTH, HEIGHT, "solid", GREEN),
);

const OWN_PADDLE = label("own paddle", rectangle(PADDLE_WIDTH, PADDLE_HEIGHT, "solid", GOLD));
const OTHER_PADDLE = label(
  "other paddle",
  overlay(
    rectangle(PADDLE_WIDTH - 4, PADDLE_HEIGHT - 4, "solid", GREEN),
    rectangle(PADDLE_WIDTH, PADDLE_HEIGHT, "solid", WHITE),
  ),
);

const SCORE_X = { left: WIDTH / 4, right: (3 * WIDTH) / 4 };

/** Draws a game in play, for one of its players. */
export function draw(world: World, player: Player): Image {
  const court = drawCourt(world, player);
  switch (world.ball.kind) {
    case "waiting": {
      const words = isFull(world) ? `First to ${WINNING_SCORE}` : "Waiting for another player";
      return placeImage(banner(words, 22), MIDDLE.x, HEIGHT - 70, overlay(BALL, court));
    }
    case "flying":
      return placeImage(BALL, world.ball.center.x, world.ball.center.y, court);
  }
}

/** Draws a finished game, with this player's verdict over it. */
export function drawEnding(world: World, player: Player): Image {
  return overlay(banner(verdict(world, player), 64), drawCourt(world, player));
}

/** Draws the court with both paddles and both scores. */
function drawCourt(world: World, player: Player): Image {
  return SIDES.reduce((scene, side) => addSide(world[side], side, player, scene), COURT);
}

/** Adds a paddle and its score to a scene. The player's own is solid, and the other is hollow. */
function addSide(paddle: Paddle, side: Side, player: Player, scene: Image): Image {
  const [picture, ink] = paddle.player === player ? [OWN_PADDLE, GOLD] : [OTHER_PADDLE, WHITE];
  const score = above(bold(String(paddle.score), 48, ink), text(nameOf(paddle, player), 18, ink));
  return placeImage(picture, PADDLE_X[side], paddle.y, placeImage(score, SCORE_X[side], 52, scene));
}

/** Says whose a paddle is, to this player. */
function nameOf(paddle: Paddle, player: Player): string {
  if (paddle.player === "nobody") return "Free";
  return paddle.player === player ? "You" : `Player ${paddle.player}`;
}

/** Tells this player how a finished game has ended. */
function verdict(world: World, player: Player): string {
  return winnerOf(world) === sideOf(world, player) ? "You win" : "You lose";
}

/** Writes words on a patch that hides the court's lines. */
function banner(words: string, size: number): Image {
  return overlay(bold(words, size, WHITE), rectangle(100, size * 1.8, "solid", GREEN));
}

/** Writes in bold. */
function bold(words: string, size: number, ink: Color): Image {
  return textFont(words, size, ink, false, "swiss", "normal", "bold", false);
}

/** Says how a game stands, for this player's screen reader. */
export function describe(world: World, player: Player): string {
  const side = sideOf(world, player);
  if (side === undefined || !isFull(world)) return "Waiting for another player.";
  const score = `${world[side].score} to ${world[opposite(side)].score}`;
  if (winnerOf(world) !== undefined) return `${verdict(world, player)}, ${score}.`;
  return `Your paddle is on the ${side}. ${score}.`;
}
