import { addPosn, circle, emptyScene, label, placeImage, posn, rectangle } from "big-bang-ts";
import type { Image, Posn, Program } from "big-bang-ts";

/** A game of Breakout. So far it has no bricks, no lives and no velocity: design those. */
export interface World {
  readonly ball: Posn; // its centre
  readonly paddleX: number; // of its middle
}

const WIDTH = 480;
const HEIGHT = 400;
const PADDLE_Y = HEIGHT - 30;

const BALL = label("ball", circle(7, "solid", "crimson"));
const PADDLE = label("paddle", rectangle(80, 12, "solid", "navy"));

/** Draws the ball and the paddle. */
export function draw({ ball, paddleX }: World): Image {
  const withPaddle = placeImage(PADDLE, paddleX, PADDLE_Y, emptyScene(WIDTH, HEIGHT));
  return placeImage(BALL, ball.x, ball.y, withPaddle);
}

/** Moves the ball for one tick. */
export function tick(world: World): World {
  return { ...world, ball: addPosn(world.ball, posn(3, -4)) };
}

const program: Program<World> = {
  initial: { ball: posn(WIDTH / 2, PADDLE_Y - 20), paddleX: WIDTH / 2 },
  onTick: tick,
  toDraw: draw,
};

export default program;
