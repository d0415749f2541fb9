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
import { makeBy } from "fp-ts/lib/ReadonlyArray.js";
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
import { levelAt } from "./levels.ts";
import { paddleBox, servingSpot } from "./paddle.ts";
import {
  BRICK_HEIGHT,
  BRICK_WIDTH,
  CHOOSING_TICKS,
  HEIGHT,
  outcomeOf,
  TICKS_PER_SECOND,
  WIDTH,
  type Brick,
  type Settings,
  type World,
} from "./world.ts";

const MARGIN = 22;
const STATUS_Y = 26;
const MESSAGE_Y = 370;
const COUNTDOWN_WIDTH = 240;
const SHADE = rectangle(WIDTH, HEIGHT, "solid", color(10, 11, 28, 190));
const GAP = rectangle(0, 8, "solid", "transparent");
const HOW_TO_CHOOSE = "Up and down choose the rows, - and + the columns";
const HOW_TO_PLAY = "Left and right move the paddle, and space serves at once";

/** Draws a game in play. */
export function draw(world: World): Image {
  return pipe(
    drawBoard(world),
    (scene) => addMessage(world, scene),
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

/** Draws what every scene shows: the bricks, the paddle, the score, the level and the lives. */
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

/** Adds the ball to a scene. */
function addBall({ ball, paddle }: World, scene: Image): Image {
  const { x, y } = ball.kind === "flying" ? ball.center : servingSpot(paddle);
  return placeImage(BALL, x, y, scene);
}

/** Adds what there is to read before a serve. */
function addMessage({ ball, level, settings }: World, scene: Image): Image {
  switch (ball.kind) {
    case "opening": {
      const offer = above(drawChoice(settings), GAP, drawCountdown(ball.ticksLeft));
      return placeImage(offer, WIDTH / 2, MESSAGE_Y, scene);
    }
    case "waiting": {
      const title = above(lettering(levelAt(level).name, 30, WHITE), text("Get ready", 16, MIST));
      return placeImage(title, WIDTH / 2, MESSAGE_Y, scene);
    }
    case "flying":
      return scene;
  }
}

/** Draws the size of the wall, and how to change it. */
function drawChoice({ rows, columns }: Settings): Image {
  const size = lettering(`${rows} × ${columns} bricks`, 22, WHITE);
  return above(size, GAP, text(HOW_TO_CHOOSE, 15, MIST), text(HOW_TO_PLAY, 15, MIST));
}

/** Draws the time until the first serve: in whole seconds, over a bar that shrinks on every tick. */
function drawCountdown(ticksLeft: number): Image {
  const seconds = lettering(`Serving in ${Math.ceil(ticksLeft / TICKS_PER_SECOND)}`, 18, WHITE);
  const bar = rectangle((COUNTDOWN_WIDTH * ticksLeft) / CHOOSING_TICKS, 4, "solid", GREEN);
  return above(seconds, GAP, bar);
}

/** Adds the score and the level along the top of a scene. */
function addStatus({ score, level, settings }: World, scene: Image): Image {
  const points = lettering(`Score ${score}`, 18, WHITE);
  const progress = text(`Level ${level} of ${settings.levels}`, 16, MIST);
  const withPoints = placeImageAlign(points, MARGIN, STATUS_Y, "left", "center", scene);
  return placeImage(progress, WIDTH / 2, STATUS_Y, withPoints);
}

/** Adds a dot for each life at the top right of a scene, closing up when there are many. */
function addLives(lives: number, scene: Image): Image {
  const spacing = Math.min(18, 220 / lives);
  const xs = makeBy(lives, (n) => WIDTH - MARGIN - 6 - n * spacing);
  return xs.reduce((sofar, x) => placeImage(LIFE, x, STATUS_Y, sofar), scene);
}

/** Places an image in the middle of a box in a scene. */
function placeIn(box: Box, image: Image, scene: Image): Image {
  const { x, y } = centerOf(box);
  return placeImage(image, x, y, scene);
}

/** Says how a game stands, for a screen reader, which a countdown would interrupt every second. */
export function describe(world: World): string {
  const { ball, settings, level, lives, score } = world;
  switch (outcomeOf(world)) {
    case "won":
      return `You win. Final score ${score}.`;
    case "lost":
      return `You lose. Final score ${score}.`;
    case "playing":
      return ball.kind === "opening"
        ? `${settings.rows} × ${settings.columns} bricks. ${HOW_TO_CHOOSE}. ${HOW_TO_PLAY}.`
        : `Score ${score}. Level ${level} of ${settings.levels}. Lives ${lives}.`;
  }
}
