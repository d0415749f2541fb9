// Turns the art into what the rest of the game needs: labelled sprites, and their bounding boxes.

import { boxAround, flipHorizontal, imageHeight, imageWidth, label, rotate } from "big-bang-ts";
import type { Box, Image, Posn } from "big-bang-ts";
import { FLY, TOAD, vehicle } from "./art.ts";
import type { Car, Direction, Model, Paint, Toad } from "./world.ts";

export const FLY_SPRITE = label("item", FLY);

export const TOAD_SPRITES: Record<Direction, Image> = {
  up: label("toad", TOAD),
  left: label("toad", rotate(90, TOAD)),
  down: label("toad", rotate(180, TOAD)),
  right: label("toad", rotate(270, TOAD)),
};

/** The pictures of one vehicle, driving each way. */
type BothWays = Record<"left" | "right", Image>;

const VEHICLES = { hatchback: inEveryPaint("hatchback"), truck: inEveryPaint("truck") };

/** Picks the picture of a car, facing the way that it drives. */
export function carSprite({ model, paint, speed }: Car): Image {
  return VEHICLES[model][paint][speed < 0 ? "left" : "right"];
}

/** Finds a car's bounding box. */
export function carBox(car: Car): Box {
  return boxOf(carSprite(car), car.center);
}

/** Finds the toad's bounding box. */
export function toadBox(toad: Toad): Box {
  return boxOf(TOAD_SPRITES[toad.facing], toad.center);
}

/** Finds the bounding box of the fly at this place. */
export function flyBox(center: Posn): Box {
  return boxOf(FLY, center);
}

/** Finds the box that a picture fills when its middle is at `center`. */
function boxOf(picture: Image, center: Posn): Box {
  return boxAround(center, imageWidth(picture), imageHeight(picture));
}

/** Draws one model in every paint, once, so that no frame has to. */
function inEveryPaint(model: Model): Record<Paint, BothWays> {
  return {
    red: bothWays(vehicle(model, "red")),
    orange: bothWays(vehicle(model, "orange")),
    yellow: bothWays(vehicle(model, "yellow")),
    blue: bothWays(vehicle(model, "blue")),
    violet: bothWays(vehicle(model, "violet")),
  };
}

/** Labels a vehicle that drives to the right, and its mirror image. */
function bothWays(picture: Image): BothWays {
  return { left: label("car", flipHorizontal(picture)), right: label("car", picture) };
}
