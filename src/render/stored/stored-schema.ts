// What a stored image may hold. It mirrors content.ts, with numbers for pictures.
import * as v from "valibot";
import { PEN_CAPS, PEN_JOINS, PEN_STYLES } from "../pen.ts";

export type StoredPicture = v.InferOutput<ReturnType<typeof pictureSchema>>;

/** A function, so that a game which never restores an image does not load the schema. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type is what it infers
export function pictureSchema() {
  const real = v.pipe(v.number(), v.finite());
  const length = v.pipe(real, v.minValue(0));
  const point = { x: real, y: real };
  const posn = v.object(point);
  const bend = v.object({ angle: real, pull: real });
  const corner = v.object({ ...point, before: v.optional(bend), after: v.optional(bend) });
  const stroke = v.object({
    width: length,
    style: v.picklist(PEN_STYLES),
    cap: v.picklist(PEN_CAPS),
    join: v.picklist(PEN_JOINS),
    snaps: v.boolean(),
  });
  const ink = v.object({
    rgb: v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/)),
    alpha: v.pipe(length, v.maxValue(255)),
    stroke: v.optional(stroke),
  });
  const degrees = v.pipe(length, v.maxValue(360));
  const content = v.variant("kind", [
    v.object({
      kind: v.literal("overlay"),
      as: v.picklist(["layers", "scene", "neighbours"]),
      front: real,
      frontX: real,
      frontY: real,
      back: real,
      backX: real,
      backY: real,
    }),
    v.object({ kind: v.literal("rectangle"), ink }),
    v.object({ kind: v.literal("ellipse"), ink }),
    v.object({ kind: v.literal("wedge"), ink, center: posn, radius: length, degrees }),
    v.object({ kind: v.literal("polygon"), ink, corners: v.pipe(v.array(corner), v.minLength(3)) }),
    v.object({
      kind: v.literal("line"),
      ink,
      from: posn,
      to: posn,
      bends: v.optional(v.tuple([bend, bend])),
    }),
    v.object({
      kind: v.literal("text"),
      ink,
      text: v.string(),
      size: length,
      face: v.string(),
      slanted: v.boolean(),
      underlined: v.boolean(),
    }),
    v.object({ kind: v.literal("bitmap"), bytes: v.string() }),
    v.object({ kind: v.literal("crop"), inner: real, ...point }),
    v.object({
      kind: v.literal("transform"),
      inner: real,
      matrix: v.object({ a: real, b: real, c: real, d: real }),
      ...point,
      isPixelArt: v.exactOptional(v.literal(true)),
    }),
    v.object({ kind: v.literal("label"), inner: real, name: v.string() }),
  ]);
  return v.object({
    width: length,
    height: length,
    baseline: real,
    pinhole: v.optional(posn),
    content,
  });
}
