import {
  above,
  centerOf,
  overlay,
  placeImage,
  placeImages,
  rectangle,
  star,
  beside,
  text,
  type Color,
  type Image,
} from "big-bang-ts";
import {
  BALL,
  bold,
  CABINET,
  CREAM,
  drawBrick,
  DUSK,
  FIREBALL,
  GOLD,
  LILAC,
  PADDLE,
  PANEL,
  PINK,
  WIDE_PADDLE,
} from "./art.ts";
import { paddleBox } from "./paddle.ts";
import { CEILING, COLUMNS, ROWS, SIZE, type World } from "./world.ts";

const CARD_Y = 526;
const GAP = rectangle(12, 12, "solid", PANEL);

const PAUSED = above(bold("Paused", 56, CREAM), text("Press p to play on", 21, CREAM));

const FULL_CLEAR = (COLUMNS * ROWS * (ROWS + 1)) / 2;

/** The scores that earn each of the three stars. */
const STAR_SCORES = [50, 130, FULL_CLEAR];

/** Draws the game. */
export function draw(world: World): Image {
  const { bricks, balls, paddle } = world;
  const wall = placeImages(bricks.map(drawBrick), bricks.map(centerOf), CABINET);
  const { x, y } = centerOf(paddleBox(paddle));
  const court = placeImages(
    balls.map((ball) => (ball.burning ? FIREBALL : BALL)),
    balls.map((ball) => ball.center),
    placeImage(paddle.wideTicks > 0 ? WIDE_PADDLE : PADDLE, x, y, wall),
  );
  return addMessage(world, placeImage(drawField(world), SIZE / 2, CEILING / 2, court));
}

/** Writes what the text field says: the score, or how the game ended. */
function drawField({ phase, score }: World): Image {
  switch (phase) {
    case "playing":
    case "paused":
      return bold(`Score: ${score}`, 28, CREAM);
    case "won":
      return bold("You Win!", 28, GOLD);
    case "lost":
      return bold("You Lose.", 28, PINK);
  }
}

/** Adds a message that says what to do next, unless the game is in play. */
function addMessage({ phase, score }: World, scene: Image): Image {
  switch (phase) {
    case "playing":
      return scene;
    case "paused":
      return placeImage(PAUSED, SIZE / 2, CARD_Y, scene); // bare, so that it hides no ball
    case "won":
      return withCard(drawResult(score), "A full clear! Click Reset to play again", GOLD, scene);
    case "lost":
      return withCard(drawResult(score), "Click Reset or press r to try again", PINK, scene);
  }
}

/** Draws a final score under the stars that it earns. */
function drawResult(score: number): Image {
  const stars = STAR_SCORES.map((needed) => star(36, "solid", score >= needed ? GOLD : DUSK));
  const row = stars.reduce((sofar, next) => beside(sofar, GAP, next));
  return above(row, GAP, bold(`${score} of ${FULL_CLEAR}`, 44, CREAM));
}

/** Places a framed card, with a heading over a line of advice, below the boxes. */
function withCard(heading: Image, advice: string, edge: Color, scene: Image): Image {
  const card = overlay(
    above(heading, GAP, text(advice, 21, LILAC)),
    rectangle(460, 220, "solid", PANEL),
    rectangle(468, 228, "solid", edge),
  );
  return placeImage(card, SIZE / 2, CARD_Y, scene);
}
