// How the parts of a level look, for both the game and its editor.

import {
  above,
  circle,
  color,
  ellipse,
  label,
  loadBitmap,
  overlay,
  overlayAlign,
  overlayOffset,
  placeImage,
  placeImageAlign,
  rectangle,
  scale,
  text,
  textFont,
} from "big-bang-ts";
import type { Image, ImageColor, Posn } from "big-bang-ts";
import { GROUND, HEIGHT, PLATFORM_HEIGHT, WIDTH, type Goal, type Platform } from "./level.ts";

export const NIGHT = color(38, 34, 72);
export const GOLD = color(255, 209, 82);
const GRASS = color(104, 198, 108);
const DARK_GRASS = color(62, 152, 94);
const EARTH = color(134, 94, 76);

export const FOX = await loadSprite(new URL("./fox.png", import.meta.url));
export const BEETLE = await loadSprite(new URL("./beetle.png", import.meta.url));
export const STAR = await loadSprite(new URL("./star.png", import.meta.url));
export const WINGED_STAR = await loadSprite(new URL("./winged-star.png", import.meta.url));

const SKY = above(
  ...Array.from({ length: 12 }, (_, band) =>
    rectangle(WIDTH, HEIGHT / 12, "solid", color(92 + 9 * band, 168 + 6 * band, 232 + band)),
  ),
);
const CLOUD = overlayOffset(
  ellipse(110, 28, "solid", "white"),
  -8,
  -12,
  circle(22, "solid", "white"),
);

/** The scenery, from back to front. */
const SCENERY = [
  { x: 690, y: 96, image: overlay(circle(30, "solid", "lemonchiffon"), circle(42, 70, "white")) },
  { x: 130, y: 96, image: CLOUD },
  { x: 400, y: 110, image: scale(0.7, CLOUD) },
  { x: 660, y: 170, image: scale(0.85, CLOUD) },
  { x: 190, y: 470, image: ellipse(560, 340, "solid", color(160, 208, 214)) },
  { x: 640, y: 480, image: ellipse(520, 290, "solid", color(160, 208, 214)) },
  { x: 430, y: 480, image: ellipse(440, 200, "solid", color(138, 200, 178)) },
  { x: 20, y: 480, image: ellipse(320, 170, "solid", color(138, 200, 178)) },
  { x: WIDTH / 2, y: (GROUND.top + HEIGHT) / 2, image: turf(WIDTH, HEIGHT - GROUND.top) },
];
const BACKDROP = SCENERY.reduce((scene, { x, y, image }) => placeImage(image, x, y, scene), SKY);

/** Loads a sprite. Its file has three pixels for each of the scene's, to look sharp on any screen. */
export async function loadSprite(file: URL): Promise<Image> {
  return scale(1 / 3, await loadBitmap(file));
}

/** Draws the scenery, with platforms and goals in front of it. */
export function drawLand(platforms: readonly Platform[], goals: readonly Goal[]): Image {
  return goals.reduce(addGoal, platforms.reduce(addPlatform, BACKDROP));
}

/** Adds a platform to a scene. */
function addPlatform(scene: Image, { left, top, width }: Platform): Image {
  const platform = label("platform", turf(width, PLATFORM_HEIGHT));
  return placeImageAlign(platform, left, top, "left", "top", scene);
}

/** Adds a goal to a scene. */
function addGoal(scene: Image, { x, y, moves }: Goal): Image {
  return placeImage(label("goal", moves ? WINGED_STAR : STAR), x, y, scene);
}

/** Adds a creature to a scene, with its feet here. */
export function stand(creature: Image, feet: Posn, scene: Image): Image {
  return placeImageAlign(creature, feet.x, feet.y, "middle", "bottom", scene);
}

/** Draws a slab of earth with grass on top. */
export function turf(width: number, height: number): Image {
  const grass = above(
    rectangle(width, 6, "solid", GRASS),
    rectangle(width, 3, "solid", DARK_GRASS),
  );
  return overlayAlign("left", "top", grass, rectangle(width, height, "solid", EARTH));
}

/** Adds a message across the top of a scene, unless it is "". It has one line or two. */
export function addNotice(notice: string, scene: Image): Image {
  if (notice === "") return scene;
  const lines = notice.split("\n").map((line) => text(line, 16, "white"));
  const banner = overlay(above(...lines), rectangle(WIDTH, 56, "solid", color(158, 36, 58)));
  return placeImageAlign(banner, 0, 0, "left", "top", scene);
}

/** Writes words in bold. */
export function bold(words: string, size: number, ink: ImageColor): Image {
  return textFont(words, size, ink, false, "default", "normal", "bold", false);
}
