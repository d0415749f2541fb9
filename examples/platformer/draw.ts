import {
  above,
  beside,
  color,
  flipHorizontal,
  label,
  overlay,
  placeImageAlign,
  rectangle,
  rotate,
  scale,
  square,
  text,
} from "big-bang-ts";
import type { Image } from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import * as O from "fp-ts/lib/Option.js";
import {
  addNotice,
  BEETLE,
  bold,
  drawLand,
  FOX,
  GOLD,
  loadSprite,
  NIGHT,
  stand,
  STAR,
} from "./level-art.ts";
import { HEIGHT, WIDTH } from "./level.ts";
import { isStanding, steering } from "./player.ts";
import { outcomeOf, TICKS_PER_SECOND, type Heading, type World } from "./world.ts";

const FOX_STRIDING = await loadSprite(new URL("./fox-striding.png", import.meta.url));
const FOX_DAZED = await loadSprite(new URL("./fox-dazed.png", import.meta.url));
const TICKS_PER_STEP = 7;
const GAP = square(14, "solid", "transparent");
const SHADE = rectangle(WIDTH, HEIGHT, "solid", color(38, 34, 72, 110));
const CARD = overlay(rectangle(380, 250, "solid", NIGHT), rectangle(388, 258, "solid", "white"));

/** Draws a game. */
export function draw(world: World): Image {
  return pipe(
    drawLand(world.level.platforms, world.goals),
    (scene) => addEnemies(world, scene),
    (scene) => stand(label("player", turned(world.player, poseOf(world))), world.player, scene),
    (scene) => addScore(world, scene),
    (scene) => addVerdict(world, scene),
    (scene) => addNotice(world.notice, scene),
  );
}

/** Says how a game stands, for a screen reader. It leaves out the time, which never rests. */
export function describe(world: World): string {
  const verdict = { playing: "", won: "You win.", lost: "You lose." }[outcomeOf(world)];
  return `${world.notice} ${verdict} ${scoreOf(world)}.`.trim();
}

/** Picks the picture of the fox that suits what it is doing. */
function poseOf(world: World): Image {
  if (outcomeOf(world) === "lost") return FOX_DAZED;
  if (!isStanding(world.player, world.level.platforms)) return FOX_STRIDING;
  const isMidStep = Math.floor(world.ticks / TICKS_PER_STEP) % 2 === 1;
  const isWalking = outcomeOf(world) === "playing" && O.isSome(steering(world.keys));
  return isWalking && isMidStep ? FOX_STRIDING : FOX;
}

/** Turns a sprite, which is drawn facing right, the way that its owner faces. */
function turned({ facing }: Heading, sprite: Image): Image {
  return facing === "left" ? flipHorizontal(sprite) : sprite;
}

/** Adds the enemies to a scene. */
function addEnemies({ enemies }: World, scene: Image): Image {
  return enemies.reduce(
    (sofar, enemy) => stand(label("enemy", turned(enemy, BEETLE)), enemy, sofar),
    scene,
  );
}

/** Adds the stars collected and the time taken to the top of a scene. */
function addScore(world: World, scene: Image): Image {
  const stars = beside(STAR, bold(` ${scoreOf(world)}`, 20, NIGHT));
  const withStars = placeImageAlign(stars, 14, 24, "left", "center", scene);
  return placeImageAlign(
    bold(timeOf(world), 20, NIGHT),
    WIDTH - 16,
    24,
    "right",
    "center",
    withStars,
  );
}

/** Covers a scene with the verdict, if the game is over. */
function addVerdict(world: World, scene: Image): Image {
  switch (outcomeOf(world)) {
    case "playing":
      return scene;
    case "won": {
      const portrait = beside(rotate(15, STAR), GAP, scale(2, FOX), GAP, rotate(-15, STAR));
      return addCard(portrait, bold("You win", 48, GOLD), `Every star in ${timeOf(world)}`, scene);
    }
    case "lost":
      return addCard(
        scale(2, FOX_DAZED),
        bold("You lose", 48, "salmon"),
        "Land on a beetle to beat it",
        scene,
      );
  }
}

/** Covers a scene with a card that ends the game. */
function addCard(portrait: Image, verdict: Image, remark: string, scene: Image): Image {
  const again = text("Press r to play again", 16, "lightsteelblue");
  return overlay(
    above(portrait, verdict, text(remark, 18, "white"), GAP, again),
    CARD,
    SHADE,
    scene,
  );
}

/** Says how many of the goals have been collected. */
function scoreOf({ level, goals }: World): string {
  return `Stars: ${level.goals.length - goals.length} of ${level.goals.length}`;
}

/** Says how long the level has taken, in whole seconds. */
function timeOf({ ticks }: World): string {
  return `${Math.floor(ticks / TICKS_PER_SECOND)} s`;
}
