// The SVG interpreter. Letters are outlines, so the file needs no font.
import { escapeMarkup } from "../../../messages/escape.ts";
import { asCharacters } from "../../bitmap.ts";
import { OPAQUE } from "../../color.ts";
import type { Bitmap, Text } from "../../content.ts";
import type { Matrix } from "../../geometry/matrix.ts";
import type { View } from "../../geometry/view.ts";
import { expectImage, wholePixels, type Image } from "../../image.ts";
import type { Ink } from "../../ink.ts";
import { inReadingOrder } from "../../text/layout.ts";
import { bitmapPixels, type Sheet } from "../list/bitmap-sheet.ts";
import { cornersOf, type Clip } from "../list/clip.ts";
import { flatten } from "../list/display-list.ts";
import { borrowedFont, isBorrowed, piecesOf } from "../list/glyph-outline.ts";
import type { Mark } from "../list/mark.ts";
import { trace } from "../list/outline.ts";
import { encodePng } from "../files/png.ts";
import { capOf, dashesOf, dashOffsetOf, MITER_LIMIT, widthOf } from "../../geometry/stroke.ts";
import { createDefinitions, type Define } from "./svg-definitions.ts";
import { element, numbers, type Attributes } from "./xml.ts";

/**
 * The text of an SVG file that shows an image, sharp at any size.
 *
 * @example
 * ```ts
 * const ball = circle(20, "solid", "red");
 * checkExpect(toSvg(ball).startsWith("<svg"), true);
 * ```
 */
export function toSvg(image: Image): string {
  const scene = expectImage("toSvg", "the image", image);
  const { marks, length } = flatten("toSvg", scene);
  const { define, written } = createDefinitions();
  const shapes = marks
    .slice(0, length)
    .map((mark) => clipped(mark.clip, shapeElement(mark, define), define));
  const [width, height] = [wholePixels(scene.width), wholePixels(scene.height)];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  };
  return element("svg", root, ["", ...written(), ...shapes, ""].join("\n"));
}

function clipped(clip: Clip | undefined, inside: string, define: Define): string {
  if (clip === undefined) return inside;
  const id = define(clip, "", () => {
    const points = numbers(cornersOf(clip).flatMap(({ x, y }) => [x, y]));
    return ["clipPath", {}, element("polygon", { points })];
  });
  return element("g", { "clip-path": `url(#${id})` }, inside);
}

function shapeElement(mark: Mark, define: Define): string {
  const { shape, view } = mark;
  if (shape.kind === "bitmap") return bitmapElement(mark, shape, define);
  const paint = paintOf(shape.ink, view);
  if (mark.isBlock) {
    const { left, top, right, bottom } = mark;
    return element("rect", {
      x: left,
      y: top,
      width: right - left,
      height: bottom - top,
      ...paint,
    });
  }
  if (shape.kind === "text") return element("g", paint, textElements(mark, shape));
  return element("path", { d: pathData(mark), ...paint });
}

function bitmapElement(mark: Mark, bitmap: Bitmap, define: Define): string {
  const { matrix, x, y, part, isBlocky } = mark.sheet as Sheet;
  const id = define(bitmap, Object.values(part).join(), () => {
    const pixels = bitmapPixels(bitmap, mark.width, mark.height, part);
    const href = `data:image/png;base64,${btoa(asCharacters(encodePng(pixels)))}`;
    return ["image", { width: pixels.width, height: pixels.height, href }];
  });
  const style = isBlocky ? "image-rendering: pixelated" : undefined;
  return element("use", { href: `#${id}`, style, transform: transformOf(matrix, x, y) });
}

/** The title is for screen readers and searches, which cannot read outlines. */
function textElements(mark: Mark, text: Text): string {
  const style = `font: ${borrowedFont(text)}`;
  const transform = transformOf(mark.view.matrix, mark.x, mark.y);
  const borrowed = piecesOf(text)
    .filter(isBorrowed)
    .map((piece) => {
      const { x, y, width } = piece;
      // Spacing alone would pull joined letters apart.
      const lengthAdjust =
        piece.characters === inReadingOrder(piece) ? undefined : "spacingAndGlyphs";
      const place = {
        x: x + width / 2,
        y,
        "text-anchor": "middle",
        textLength: width,
        lengthAdjust,
      };
      return element("text", { ...place, style, transform }, escapeMarkup(inReadingOrder(piece)));
    });
  const title = element("title", {}, escapeMarkup(text.text));
  return [title, element("path", { d: pathData(mark) }), ...borrowed].join("");
}

function pathData(mark: Mark): string {
  const steps: string[] = [];
  const step =
    (letter: string) =>
    (...coordinates: number[]): void =>
      void steps.push(letter + numbers(coordinates));
  trace(mark, {
    moveTo: step("M"),
    lineTo: step("L"),
    bezierCurveTo: step("C"),
    closePath: step("Z"),
  });
  return steps.join("");
}

function paintOf({ rgb, alpha, stroke }: Ink, view: View): Attributes {
  const opacity = alpha === OPAQUE ? undefined : alpha / OPAQUE;
  if (stroke === undefined) return { fill: rgb, "fill-opacity": opacity };
  const isDashed = stroke.style !== "solid";
  return {
    fill: "none",
    stroke: rgb,
    "stroke-opacity": opacity,
    "stroke-width": widthOf(stroke, view),
    "stroke-linecap": capOf(stroke),
    "stroke-linejoin": stroke.join,
    "stroke-miterlimit": stroke.join === "miter" ? MITER_LIMIT : undefined,
    "stroke-dasharray": isDashed ? numbers(dashesOf(stroke, view)) : undefined,
    "stroke-dashoffset": isDashed ? dashOffsetOf(stroke) : undefined,
  };
}

/** A matrix multiplies its rounding errors, so it keeps more digits than a coordinate does. */
function transformOf({ a, b, c, d }: Matrix, x: number, y: number): string {
  return `matrix(${[a, b, c, d].map((entry) => Number(entry.toPrecision(8))).join(" ")} ${numbers([x, y])})`;
}
