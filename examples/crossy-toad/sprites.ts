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

const VEHICLES = { hatchback: inEveryPaint("hatchback"), truck: inEveryPaint("truck") };

/** Picks the picture of a car, facing the way that it drives. */
export function carSprite({ model, paint, speed }: Car): Image {
  const picture = VEHICLES[model][paint];
  return label("car", speed < 0 ? flipHorizontal(picture) : picture);
}

/** Finds a car's bounding box. */
export function carBox({ model, paint, center }: Car): Box {
  return boxOf(VEHICLES[model][paint], center);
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
function inEveryPaint(model: Model): Record<Paint, Image> {
  return {
    red: vehicle(model, "red"),
    orange: vehicle(model, "orange"),
    yellow: vehicle(model, "yellow"),
    blue: vehicle(model, "blue"),
    violet: vehicle(model, "violet"),
  };
}
