import {
  above,
  centerOf,
  color,
  overlay,
  placeImage,
  placeImageAlign,
  rectangle,
  scaleXY,
  text,
  type Box,
  type Image,
} from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import {
  BACKDROP,
  BALL,
  brickPicture,
  FIREWORKS,
  GREEN,
  lettering,
  LIFE,
  MIST,
  PADDLE,
  RED,
  WHITE,
} from "./art.ts";
import { countTo } from "./levels.ts";
import { paddleBox, servingSpot } from "./paddle.ts";
import {
  BRICK_HEIGHT,
  BRICK_WIDTH,
  HEIGHT,
  outcomeOf,
  WIDTH,
  type Brick,
  type World,
} from "./world.ts";

const MARGIN = 22;
const STATUS_Y = 26;
const MESSAGE_Y = 330;
const SHADE = rectangle(WIDTH, HEIGHT, "solid", color(10, 11, 28, 190));
const HOW_TO_CHOOSE = text(
  "Before you move: up and down choose the rows, - and + the columns",
  15,
  MIST,
);
const HOW_TO_PLAY = text("Left and right move the paddle", 15, MIST);

/** Draws a game in play. */
export function draw(world: World): Image {
  return pipe(
    drawBoard(world),
    (scene) => addChoice(world, scene),
    (scene) => addBall(world, scene),
  );
}

/** Draws a finished game, with the verdict over it. */
export function drawEnding(world: World): Image {
  const score = text(`Final score ${world.score}`, 22, WHITE);
  const board = drawBoard(world);
  return outcomeOf(world) === "won"
    ? overlay(above(lettering("You win", 64, GREEN), score), FIREWORKS, board)
    : overlay(above(lettering("You lose", 64, RED), score), SHADE, board);
}

/** Draws what both of those show: the bricks, the paddle, the score, the level and the lives. */
function drawBoard(world: World): Image {
  return pipe(
    world.bricks.reduce((scene, brick) => placeIn(brick, drawBrick(brick), scene), BACKDROP),
    (scene) => placeIn(paddleBox(world.paddle), PADDLE, scene),
    (scene) => addStatus(world, scene),
    (scene) => addLives(world.lives, scene),
  );
}

/** Draws a brick at its own size. */
export function drawBrick(brick: Brick): Image {
  const picture = brickPicture(brick);
  if (brick.width === BRICK_WIDTH && brick.height === BRICK_HEIGHT) return picture;
  return scaleXY(brick.width / BRICK_WIDTH, brick.height / BRICK_HEIGHT, picture);
}

/** Adds the ball to a scene, and the level's name while the ball waits. */
function addBall({ ball, paddle, level, choosing }: World, scene: Image): Image {
  switch (ball.kind) {
    case "waiting": {
      const { x, y } = servingSpot(paddle);
      const withBall = placeImage(BALL, x, y, scene);
      if (choosing) return withBall;
      const title = above(lettering(level.name, 30, WHITE), text("Get ready", 16, MIST));
      return placeImage(title, WIDTH / 2, MESSAGE_Y, withBall);
    }
    case "flying":
      return placeImage(BALL, ball.center.x, ball.center.y, scene);
  }
}

/** Adds the size of the wall and how to change it, for as long as the player may. */
function addChoice({ choosing, settings }: World, scene: Image): Image {
  if (!choosing) return scene;
  const size = lettering(`${settings.rows} × ${settings.columns} bricks`, 22, WHITE);
  return placeImage(above(size, HOW_TO_CHOOSE, HOW_TO_PLAY), WIDTH / 2, MESSAGE_Y, scene);
}

/** Adds the score and the level along the top of a scene. */
function addStatus({ score, level, settings }: World, scene: Image): Image {
  const points = lettering(`Score ${score}`, 18, WHITE);
  const progress = text(`Level ${level.number} of ${settings.levels}`, 16, MIST);
  const withPoints = placeImageAlign(points, MARGIN, STATUS_Y, "left", "center", scene);
  return placeImage(progress, WIDTH / 2, STATUS_Y, withPoints);
}

/** Adds a dot for each life at the top right of a scene, closing up when there are many. */
function addLives(lives: number, scene: Image): Image {
  const spacing = Math.min(18, 220 / lives);
  return countTo(lives).reduce(
    (sofar, n) => placeImage(LIFE, WIDTH - MARGIN - 6 - n * spacing, STATUS_Y, sofar),
    scene,
  );
}

/** Places an image in the middle of a box in a scene. */
function placeIn(box: Box, image: Image, scene: Image): Image {
  const { x, y } = centerOf(box);
  return placeImage(image, x, y, scene);
}
