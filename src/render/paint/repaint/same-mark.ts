import type { Content } from "../../content.ts";
import type { Picture } from "../../image.ts";
import type { Ink } from "../../ink.ts";
import { sameFields } from "../../same-structure.ts";
import type { Mark } from "../list/mark.ts";

/** Would two marks paint the very same pixels? A scene is rebuilt every frame, so `===` is too strict. */
export function sameMark(one: Mark, other: Mark): boolean {
  const sameEdges =
    one.left === other.left &&
    one.top === other.top &&
    one.right === other.right &&
    one.bottom === other.bottom;
  if (!sameEdges || one.stamp !== other.stamp) return false;
  if (one.stamp !== undefined) return sameData(one.clip, other.clip);
  return (
    one.isBlock === other.isBlock &&
    (one.isBlock || samePlacement(one, other)) &&
    (one.shape === other.shape || sameContent(one.shape, other.shape)) &&
    sameData(one.clip, other.clip)
  );
}

function samePlacement(one: Mark, other: Mark): boolean {
  return (
    one.x === other.x &&
    one.y === other.y &&
    one.width === other.width &&
    one.height === other.height &&
    sameData(one.view, other.view) &&
    sameData(one.sheet, other.sheet)
  );
}

/** Were two small pictures built alike? The commonest kinds are compared by hand, which is far quicker. */
export function samePicture(one: Picture, other: Picture): boolean {
  if (one === other) return true;
  if (one.width !== other.width || one.height !== other.height) return false;
  return sameContent(one.content, other.content);
}

function sameContent(a: Content, b: Content): boolean {
  if (a.kind === "overlay" && b.kind === a.kind) {
    const sameFront = a.frontX === b.frontX && a.frontY === b.frontY;
    const sameBack = a.backX === b.backX && a.backY === b.backY;
    return (
      a.as === b.as &&
      sameFront &&
      sameBack &&
      samePicture(a.front, b.front) &&
      samePicture(a.back, b.back)
    );
  }
  if ((a.kind === "rectangle" || a.kind === "ellipse") && b.kind === a.kind) {
    return sameInk(a.ink, b.ink);
  }
  if (a.kind === "text" && b.kind === a.kind) {
    const sameStyle = a.face === b.face && a.slanted === b.slanted && a.underlined === b.underlined;
    return a.text === b.text && a.size === b.size && sameStyle && sameInk(a.ink, b.ink);
  }
  return sameData(a, b);
}

function sameInk(a: Ink, b: Ink): boolean {
  return a.rgb === b.rgb && a.alpha === b.alpha && sameData(a.stroke, b.stroke);
}

/** Compares plain data that is not deep, such as views and clips. */
export function sameData(one: unknown, other: unknown): boolean {
  return one === other || sameFields(one, other, sameData);
}
