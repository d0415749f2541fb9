// The data definition of an image. Every public function builds one of the eleven kinds of
// content, and every query and interpreter takes them apart.
import type { Posn } from "../math/posn.ts";
import type { Matrix } from "./geometry/matrix.ts";
import type { Ink } from "./ink.ts";
import type { Face } from "./text/face.ts";

/** Registered, so that two copies of the library know each other's images. */
export const IS_IMAGE: unique symbol = Symbol.for("big-bang-ts.image");

/** A picture that never changes. Make one with `circle`, `text` and the like, and combine them. */
export interface Image {
  readonly [IS_IMAGE]: true;
}

/** An image as the library sees it: a box, with (0, 0) at its top left, and what is drawn there. */
export interface Picture extends Image {
  readonly width: number;
  readonly height: number;
  /** From the top to the line that text stands on. */
  readonly baseline: number;
  readonly pinhole: Posn | undefined;
  readonly content: Content;
  /** How much there is to draw: shapes, and each label, crop and transform, as often as it is used. */
  readonly parts: number;
  /** How many of those are labels or texts. Queries skip a picture with none, however large. */
  readonly words: number;
}

export type Content = Shape | Overlay | Crop | Transform | Label;

/** What is drawn, as opposed to what arranges other pictures. */
export type Shape = Rectangle | Ellipse | Wedge | Polygon | Line | Text | Bitmap;

/** Fills its picture's box. */
export interface Rectangle {
  readonly kind: "rectangle";
  readonly ink: Ink;
}

/** Touches each side of its picture's box. */
export interface Ellipse {
  readonly kind: "ellipse";
  readonly ink: Ink;
}

/** Runs counterclockwise from three o'clock. */
export interface Wedge {
  readonly kind: "wedge";
  readonly ink: Ink;
  readonly center: Posn;
  readonly radius: number;
  readonly degrees: number;
}

export interface Polygon {
  readonly kind: "polygon";
  readonly ink: Ink;
  readonly corners: readonly Corner[];
}

/** How an edge leaves a point: at what angle in degrees, and for what share of its length. */
export interface Bend {
  readonly angle: number;
  readonly pull: number;
}

/** A polygon's corner. Its angles are measured clockwise from the straight edges. */
export interface Corner extends Posn {
  readonly before?: Bend;
  readonly after?: Bend;
}

/** Straight, or a curve whose angles are measured counterclockwise from three o'clock. */
export interface Line {
  readonly kind: "line";
  readonly ink: Ink;
  readonly from: Posn;
  readonly to: Posn;
  readonly bends?: readonly [Bend, Bend];
}

export interface Text {
  readonly kind: "text";
  readonly ink: Ink;
  readonly text: string;
  readonly size: number;
  readonly face: Face;
  readonly slanted: boolean;
  readonly underlined: boolean;
}

/** One pixel for each unit of its picture's box. */
export interface Bitmap {
  readonly kind: "bitmap";
  /** Red, green, blue and alpha, a character each. Unlike a typed array, a string cannot change. */
  readonly bytes: string;
}

/** Two pictures, each with its top left at the point given. */
export interface Overlay {
  readonly kind: "overlay";
  /** A scene cuts off what leaves its box. Neighbours stand apart, and the front one reads first. */
  readonly as: "layers" | "scene" | "neighbours";
  readonly front: Picture;
  readonly frontX: number;
  readonly frontY: number;
  readonly back: Picture;
  readonly backX: number;
  readonly backY: number;
}

/** A picture with its top left at (x, y), and whatever leaves the box cut off. */
export interface Crop {
  readonly kind: "crop";
  readonly inner: Picture;
  readonly x: number;
  readonly y: number;
}

/** A picture scaled, turned or flipped about its top left, which then moves to (x, y). */
export interface Transform {
  readonly kind: "transform";
  readonly inner: Picture;
  readonly matrix: Matrix;
  readonly x: number;
  readonly y: number;
  /** Do the bitmaps inside keep hard edges? */
  readonly isPixelArt?: true;
}

export interface Label {
  readonly kind: "label";
  readonly inner: Picture;
  readonly name: string;
}
