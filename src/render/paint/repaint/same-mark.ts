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
    (one.shape === other.shape || sameData(one.shape, other.shape)) &&
    (one.clip === other.clip || sameData(one.clip, other.clip))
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
  if (one === other) return true;
  if (!isRecord(one) || !isRecord(other)) return false;
  const fields = Object.keys(one);
  return (
    fields.length === Object.keys(other).length &&
    fields.every((field) => sameData(one[field], other[field]))
  );
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
