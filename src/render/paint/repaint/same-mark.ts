import { sameFields } from "../../same-structure.ts";
import type { Mark } from "../list/mark.ts";

/** Would two marks paint the very same pixels? A scene is rebuilt every frame, so `===` is too strict. */
export function sameMark(one: Mark, other: Mark): boolean {
  const sameEdges =
    one.left === other.left &&
    one.top === other.top &&
    one.right === other.right &&
    one.bottom === other.bottom;
  return (
    sameEdges &&
    one.isBlock === other.isBlock &&
    (one.isBlock || samePlacement(one, other)) &&
    sameData(one.shape, other.shape) &&
    sameData(one.clip, other.clip)
  );
}

function samePlacement(one: Mark, other: Mark): boolean {
  return (
    one.x === other.x &&
    one.y === other.y &&
    one.width === other.width &&
    one.height === other.height &&
    sameData(one.view, other.view)
  );
}

/** Shapes, views and clips are plain data, only a few levels deep. */
function sameData(one: unknown, other: unknown): boolean {
  return one === other || sameFields(one, other, sameData);
}
