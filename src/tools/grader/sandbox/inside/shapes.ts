import type { Box } from "../../../../math/box.ts";
import { OPAQUE } from "../../../../render/color.ts";
import { expectImage, type Image } from "../../../../render/image.ts";
import { separateMarks } from "../../../../render/paint/list/display-list.ts";
import { checksumOf } from "../../../../values/checksum.ts";
import type { PaintedShape } from "../../rubric/frame.ts";

/** Outlines and soft edges reach a little outside a shape's own box. */
const SLACK = 3;

/** The shapes of a scene that are painted wholly inside a box. */
export function shapesIn(scene: Image, box: Box): readonly PaintedShape[] {
  return separateMarks("shapesIn", expectImage("shapesIn", "the scene", scene))
    .filter(({ left, right }) => left >= box.left - SLACK && right <= box.left + box.width + SLACK)
    .filter(({ top, bottom }) => top >= box.top - SLACK && bottom <= box.top + box.height + SLACK)
    .map(({ shape, left, top, right, bottom }) => ({
      box: { left, top, width: right - left, height: bottom - top },
      alpha: shape.kind === "bitmap" ? OPAQUE : shape.ink.alpha,
      look: checksumOf({ ...shape, face: undefined }),
    }));
}
