import { BigBangError } from "../../messages/errors.ts";
import { expectOneOf } from "../../messages/arguments.ts";
import type { Picture } from "../image.ts";

export const X_PLACES = ["left", "right", "middle", "center", "pinhole"] as const;
export const Y_PLACES = ["top", "bottom", "middle", "center", "baseline", "pinhole"] as const;

/** A place across an image at which to line it up. `"middle"` and `"center"` are the same. */
export type XPlace = (typeof X_PLACES)[number];
/** A place down an image at which to line it up. `"middle"` and `"center"` are the same. */
export type YPlace = (typeof Y_PLACES)[number];

/** Checks a pair of places. */
export function expectPlaces(caller: string, xPlace: XPlace, yPlace: YPlace): void {
  expectOneOf(caller, "the x place", xPlace, X_PLACES);
  expectOneOf(caller, "the y place", yPlace, Y_PLACES);
}

/** How far a place is from a picture's left. */
export function xOf(caller: string, place: XPlace, picture: Picture): number {
  switch (place) {
    case "middle":
    case "center":
      return picture.width / 2;
    case "left":
      return 0;
    case "right":
      return picture.width;
    case "pinhole":
      return picture.pinhole?.x ?? refuseWithoutPinhole(caller);
  }
}

/** How far a place is from a picture's top. */
export function yOf(caller: string, place: YPlace, picture: Picture): number {
  switch (place) {
    case "middle":
    case "center":
      return picture.height / 2;
    case "top":
      return 0;
    case "bottom":
      return picture.height;
    case "baseline":
      return picture.baseline;
    case "pinhole":
      return picture.pinhole?.y ?? refuseWithoutPinhole(caller);
  }
}

function refuseWithoutPinhole(caller: string): never {
  throw new BigBangError(
    `${caller}: cannot line up at "pinhole" an image that has no pinhole. Give it one with putPinhole or centerPinhole.`,
  );
}
