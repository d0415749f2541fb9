import {
  above,
  besideAlign,
  circle,
  isoscelesTriangle,
  label,
  overlay,
  placeImage,
  placeImageAlign,
  rectangle,
  rightTriangle,
  flipHorizontal,
  rotate,
  text,
  type Image,
  type Program,
} from "big-bang-ts";

/** The world is a number: how many pixels the rocket is above the ground. */
export type Altitude = number;

const WIDTH = 300;
const HEIGHT = 400;
const GROUND = 370;
const CLIMB_PER_TICK = 2;
const ORBIT = 380;

const SKY = rectangle(WIDTH, HEIGHT, "solid", "midnightblue");
const NIGHT = placeImage(circle(22, "solid", "lemonchiffon"), 240, 70, SKY);
const FIELD = placeImage(rectangle(WIDTH, 30, "solid", "seagreen"), 150, GROUND + 15, NIGHT);

const FIN = rightTriangle(12, 24, "solid", "tomato");
const CABIN = overlay(circle(7, "solid", "deepskyblue"), rectangle(26, 56, "solid", "white"));
const BODY = besideAlign("bottom", flipHorizontal(FIN), CABIN, FIN);
const FLAME = rotate(180, isoscelesTriangle(24, 40, "solid", "gold"));
const ROCKET = label("rocket", above(isoscelesTriangle(26, 60, "solid", "tomato"), BODY, FLAME));

/** Lifts the rocket for one tick. */
export function climb(altitude: Altitude): Altitude {
  return altitude + CLIMB_PER_TICK;
}

/** Has the rocket left the sky? */
export function isInOrbit(altitude: Altitude): boolean {
  return altitude >= ORBIT;
}

/** Draws the rocket at this altitude. */
export function draw(altitude: Altitude): Image {
  return placeImageAlign(ROCKET, WIDTH / 2, GROUND - altitude, "center", "bottom", FIELD);
}

const program: Program<Altitude> = {
  name: "Rocket",
  initial: 0,
  onTick: climb,
  onKey: (altitude, key) => (key === " " ? 0 : altitude),
  toDraw: draw,
  stopWhen: isInOrbit,
  lastScene: () => overlay(text("In orbit!", 32, "white"), FIELD),
  controls: { " ": "launch again" },
};

export default program;
