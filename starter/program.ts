// Catch: move the basket to catch the falling apples. Change anything here, and save.
import {
  circle,
  clamp,
  emptyScene,
  label,
  makeSeed,
  overlay,
  placeImage,
  posn,
  rectangle,
  text,
  withRandom,
  type Image,
  type KeyEvent,
  type Posn,
  type Program,
  type Seed,
} from "big-bang-ts";

/** A game of Catch at one moment. Lengths are in pixels, and y grows downwards. */
export interface World {
  readonly basket: number; // the x of its middle
  readonly apple: Posn; // its centre
  readonly score: number; // the apples caught, from 0 to GOAL
  readonly lives: number; // the apples that may still be missed, from LIVES to 0
  readonly seed: Seed; // where the next apple's place comes from
}

export const WIDTH = 400;
export const HEIGHT = 400;
export const BASKET_WIDTH = 80;
export const BASKET_Y = 370;
export const BASKET_STEP = 40; // for each press of a key
export const APPLE_RADIUS = 12;
export const FALL = 5; // for each tick
export const GOAL = 10;
export const LIVES = 3;

const SKY = emptyScene(WIDTH, HEIGHT, "lightblue");
const APPLE = label("apple", circle(APPLE_RADIUS, "solid", "crimson"));
const BASKET = label("basket", rectangle(BASKET_WIDTH, 24, "solid", "saddlebrown"));

export const START: World = {
  basket: WIDTH / 2,
  apple: posn(WIDTH / 2, 0),
  score: 0,
  lives: LIVES,
  seed: makeSeed(0),
};

const program: Program<World> = {
  name: "Catch",
  initial: START,
  onStart: dropApple,
  onTick: tick,
  onKey: steer,
  toDraw: draw,
  stopWhen: isOver,
  lastScene: drawEnding,
  controls: { left: "move left", right: "move right" },
};

export default program;

/** Puts a new apple at the top, in a place that the seed chooses. */
export function dropApple(world: World, seed: Seed): World {
  const [x, next] = withRandom(seed, (random) => random.int(APPLE_RADIUS, WIDTH - APPLE_RADIUS));
  return { ...world, apple: posn(x, 0), seed: next };
}

/** Lets the apple fall for one tick. Level with the basket, it is caught or missed. */
export function tick(world: World): World {
  const { apple, score, lives, seed } = world;
  if (apple.y < BASKET_Y) return { ...world, apple: posn(apple.x, apple.y + FALL) };
  return isCaught(world)
    ? dropApple({ ...world, score: score + 1 }, seed)
    : dropApple({ ...world, lives: lives - 1 }, seed);
}

/** Is any of the apple over the basket? */
export function isCaught(world: World): boolean {
  return Math.abs(world.apple.x - world.basket) <= BASKET_WIDTH / 2 + APPLE_RADIUS;
}

/** Moves the basket on an arrow key. */
export function steer(world: World, key: KeyEvent): World {
  switch (key) {
    case "left":
      return moveBasket(world, -BASKET_STEP);
    case "right":
      return moveBasket(world, BASKET_STEP);
    default:
      return world;
  }
}

/** Moves the basket to the right by dx, but never off the screen. */
export function moveBasket(world: World, dx: number): World {
  return { ...world, basket: clamp(world.basket + dx, BASKET_WIDTH / 2, WIDTH - BASKET_WIDTH / 2) };
}

/** Has the game been won or lost? */
export function isOver(world: World): boolean {
  return world.score >= GOAL || world.lives <= 0;
}

/** Draws the apple, the basket and the score. */
export function draw(world: World): Image {
  const status = text(`Caught: ${world.score} of ${GOAL}    Lives: ${world.lives}`, 18, "navy");
  const field = placeImage(BASKET, world.basket, BASKET_Y, placeImage(status, WIDTH / 2, 20, SKY));
  return placeImage(APPLE, world.apple.x, world.apple.y, field);
}

/** Draws a game that is over. */
export function drawEnding(world: World): Image {
  return overlay(text(world.lives > 0 ? "You win" : "You lose", 48, "navy"), draw(world));
}
