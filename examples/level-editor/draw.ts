import {
  above,
  beside,
  circle,
  color,
  label,
  overlay,
  pen,
  placeImage,
  placeImageAlign,
  rectangle,
  rotate,
  scale,
  text,
  triangle,
} from "big-bang-ts";
import type { Box, Image } from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import {
  addNotice,
  BEETLE,
  drawLand,
  FOX,
  GOLD,
  NIGHT,
  stand,
  STAR,
  turf,
  WINGED_STAR,
} from "../platformer/level-art.ts";
import {
  bodyBox,
  ENEMY_SIZE,
  goalBox,
  PLATFORM_HEIGHT,
  platformBox,
  PLAYER_SIZE,
  WIDTH,
} from "../platformer/level.ts";
import type { Level } from "../platformer/level.ts";
import { BUTTON_HEIGHT, BUTTON_WIDTH, BUTTONS, type Button } from "./toolbar.ts";
import { ERASER_RADIUS, footingAt, platformAt, snap } from "./tools.ts";
import type { World } from "./world.ts";

const MIST = color(188, 204, 236);
const DASHES = pen(NIGHT, 2, "short-dash", "butt", "miter");
const ICON_AREA = rectangle(BUTTON_WIDTH, 40, "solid", "transparent");
const ICONS: Readonly<Record<Button["action"], Image>> = {
  platform: turf(56, PLATFORM_HEIGHT),
  goal: STAR,
  "moving goal": WINGED_STAR,
  enemy: BEETLE,
  start: scale(0.8, FOX),
  erase: rotate(
    30,
    beside(rectangle(20, 14, "solid", "hotpink"), rectangle(10, 14, "solid", "steelblue")),
  ),
  undo: beside(rotate(90, triangle(20, "solid", NIGHT)), rectangle(16, 7, "solid", NIGHT)),
};

/** Draws the level as the game will, with the toolbar under it. */
export function draw(world: World): Image {
  const page = pipe(
    drawLevel(world.level),
    (scene) => addCursor(world, scene),
    (scene) => placeImage(text(advice(world.level), 17, NIGHT), WIDTH / 2, 24, scene),
    (scene) => addNotice(world.notice, scene),
  );
  const toolbar = beside(
    ...BUTTONS.map((button) => drawButton(button, button.action === world.tool)),
  );
  return above(page, overlay(toolbar, rectangle(WIDTH, BUTTON_HEIGHT, "solid", MIST)));
}

/** Says what the editor holds, for a screen reader. */
export function describe({ level, tool, cursor, notice }: World): string {
  const counts = `Platforms: ${level.platforms.length}. Goals: ${level.goals.length}. Enemies: ${level.enemies.length}.`;
  return `${notice} The ${tool} tool is at ${cursor.x}, ${cursor.y}. ${counts}`.trim();
}

/** Draws a level before anything in it has moved. */
function drawLevel({ start, platforms, goals, enemies }: Level): Image {
  const scene = enemies.reduce(
    (sofar, feet) => stand(label("enemy", BEETLE), feet, sofar),
    drawLand(platforms, goals),
  );
  return stand(label("player", FOX), start, scene);
}

/** Says what to do next. */
function advice({ platforms, goals }: Level): string {
  if (goals.length > 0) return "Save the level, and open the file in the platformer to play it.";
  return platforms.length === 0
    ? "Click to add a platform, or pick another tool below."
    : "A level needs at least one goal.";
}

/** Adds the cursor to a scene, and an outline of what a click would put there. */
function addCursor(world: World, scene: Image): Image {
  const { x, y } = world.cursor;
  const pointed = placeImage(circle(ERASER_RADIUS, 150, NIGHT), x, y, scene);
  const box = preview(world);
  if (box === undefined) return pointed;
  const outline = label("preview", rectangle(box.width, box.height, "outline", DASHES));
  return placeImageAlign(outline, box.left, box.top, "left", "top", pointed);
}

/** Gives the box that a click would fill, if it would add anything. */
function preview({ level, tool, cursor }: World): Box | undefined {
  switch (tool) {
    case "platform":
      return platformBox(platformAt(cursor));
    case "goal":
    case "moving goal":
      return goalBox(snap(cursor));
    case "enemy":
      return bodyBox(footingAt(cursor, level), ENEMY_SIZE);
    case "start":
      return bodyBox(footingAt(cursor, level), PLAYER_SIZE);
    case "erase":
      return undefined;
  }
}

/** Draws a button of the toolbar, lit if it is the tool in use. */
function drawButton({ action, key }: Button, isLit: boolean): Image {
  const face = above(overlay(ICONS[action], ICON_AREA), text(`${key}  ${action}`, 14, NIGHT));
  const plate = rectangle(BUTTON_WIDTH, BUTTON_HEIGHT, "solid", isLit ? GOLD : MIST);
  return label(`${action} button`, overlay(face, plate));
}
