// The pictures that never change, built once.

import {
  beside,
  circle,
  color,
  label,
  overlay,
  overlayAlign,
  overlayOffset,
  placeImage,
  placeImageAlign,
  polygon,
  posn,
  radialStar,
  rectangle,
  rotate,
  square,
  text,
  textFont,
  triangle,
  wedge,
  type Color,
  type Image,
} from "big-bang-ts";
import {
  BALL_RADIUS,
  BRICK_SIZE,
  CEILING,
  PADDLE_HEIGHT,
  PADDLE_WIDTH,
  RESET_BUTTON,
  SIZE,
  SLANT,
  WIDE_PADDLE_WIDTH,
  type Brick,
  type PowerUp,
} from "./world.ts";

export const DUSK = color(24, 12, 48);
export const PANEL = color(48, 26, 88);
export const CREAM = color(255, 246, 232);
export const LILAC = color(190, 168, 232);
export const PINK = color(255, 94, 160);
export const GOLD = color(255, 216, 80);
const AQUA = color(70, 224, 232);
const EMBER = color(255, 140, 60);
const GRID = color(58, 30, 104);

/** The colour of each row, from the one worth 1 point. */
const ROW_COLORS = [color(176, 140, 255), AQUA, color(110, 232, 130), GOLD, EMBER, PINK];

export const BALL = label("ball", circle(BALL_RADIUS, "solid", CREAM));
export const FIREBALL = overlay(
  label("ball", overlay(circle(6, "solid", GOLD), circle(BALL_RADIUS, "solid", EMBER))),
  radialStar(9, 10, 18, 150, EMBER),
);

export const PADDLE = paintPaddle(PADDLE_WIDTH, AQUA);
export const WIDE_PADDLE = paintPaddle(WIDE_PADDLE_WIDTH, GOLD);

const ARROWHEAD = triangle(9, "solid", DUSK);
const DOT = circle(4.5, "solid", DUSK);
const ICONS: Record<PowerUp, Image> = {
  "wide-paddle": beside(rotate(90, ARROWHEAD), square(4, "solid", DUSK), rotate(-90, ARROWHEAD)),
  "extra-ball": overlayOffset(DOT, 9, -7, DOT),
  // prettier-ignore
  fireball: polygon(
    [posn(8, 0), posn(14, 9), posn(15, 14), posn(11, 19), posn(4, 19), posn(0, 14), posn(2, 6), posn(5, 10)],
    "solid",
    DUSK,
  ),
};

const TILES = ROW_COLORS.map(paintTile);
const FIELD = overlay(rectangle(256, 44, "solid", DUSK), rectangle(260, 48, "solid", LILAC));
const RESET = label(
  "reset",
  overlay(
    bold("Reset", 22, DUSK),
    rectangle(RESET_BUTTON.width, RESET_BUTTON.height, "solid", AQUA),
  ),
);

const HORIZON = 560;
const SUN = [0, 18, 38, 60].reduce(
  (sun, rise) => placeImage(rectangle(300, 9 - rise / 10, "solid", DUSK), 140, 126 - rise, sun),
  wedge(140, 180, 46, PINK),
);
const FLOOR_LINES = [0, 22, 52, 94, 150, 220].reduce(
  (scene, y) => placeImage(rectangle(SIZE, 2, "solid", GRID), SIZE / 2, HORIZON + y, scene),
  placeImage(SUN, SIZE / 2, HORIZON - 70, square(SIZE, "solid", DUSK)),
);
const FLOOR = [-4, -3, -2, -1, 0, 1, 2, 3, 4].reduce(addFloorRay, FLOOR_LINES);
const LEGEND = beside(
  explain("wide-paddle", "wide paddle"),
  explain("extra-ball", "extra ball"),
  explain("fireball", "fireball"),
);
const TOP_BAR = placeImageAlign(
  RESET,
  RESET_BUTTON.left,
  RESET_BUTTON.top,
  "left",
  "top",
  overlay(FIELD, rectangle(SIZE, CEILING, "solid", PANEL)),
);
const HELP = text("a and d slide, p pauses", 19, LILAC);

/** The cabinet: the floor, the key to the power-ups, and the bar with the field and the button. */
export const CABINET = overlayAlign(
  "center",
  "top",
  placeImageAlign(HELP, 24, CEILING / 2, "left", "center", TOP_BAR),
  placeImage(LEGEND, SIZE / 2 + 14, CEILING + 30, FLOOR),
);

/** Draws a box in its row's colour, with the picture of its power-up if it has one. */
export function drawBrick({ points, prize }: Brick): Image {
  const tile = TILES[points - 1] ?? paintTile(CREAM);
  return prize === "nothing" ? tile : overlay(label("power-up", ICONS[prize]), tile);
}

/** Writes in bold. */
export function bold(words: string, size: number, ink: Color): Image {
  return textFont(words, size, ink, false, "default", "normal", "bold", false);
}

/** Paints one box, with a shadow along its foot. */
function paintTile(paint: Color): Image {
  const shadow = rectangle(BRICK_SIZE, 3, 70, DUSK);
  return label("brick", overlayAlign("left", "bottom", shadow, square(BRICK_SIZE, "solid", paint)));
}

/** Paints a paddle whose three thirds can be told apart, since each aims differently. */
function paintPaddle(width: number, paint: Color): Image {
  const middle = rectangle(width / 3, PADDLE_HEIGHT, "solid", CREAM);
  const end = rectangle(width / 3, PADDLE_HEIGHT, "solid", paint);
  const arrow = polygon([posn(5, 0), posn(10, 13), posn(5, 10), posn(0, 13)], "solid", DUSK);
  return label(
    "paddle",
    beside(
      overlay(rotate(SLANT, arrow), end),
      overlay(arrow, middle),
      overlay(rotate(-SLANT, arrow), end),
    ),
  );
}

/** Adds one of the floor's lines that run towards the player, counted from the middle one. */
function addFloorRay(scene: Image, index: number): Image {
  const [far, near] = [index * 90, index * 230];
  const corners = [posn(far - 1, 0), posn(far + 1, 0), posn(near + 1, 240), posn(near - 1, 240)];
  return placeImage(polygon(corners, "solid", GRID), (SIZE + far + near) / 2, HORIZON + 120, scene);
}

/** Draws one entry of the key to the power-ups. */
function explain(powerUp: PowerUp, words: string): Image {
  const badge = overlay(ICONS[powerUp], circle(14, 150, LILAC));
  return beside(badge, text(`  ${words}      `, 17, LILAC));
}
