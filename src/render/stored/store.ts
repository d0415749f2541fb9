import type { Posn } from "../../math/posn.ts";
import type { Content } from "../content.ts";
import { expectImage, type Image, type Picture } from "../image.ts";

/** An image as flat data for JSON. A picture names its parts by their places in the list. */
export interface StoredImage {
  readonly format: "big-bang-image";
  /** Version 2 adds pixel art. An image with none is written as version 1, which older readers know. */
  readonly version: 1 | 2;
  /** Parts come before the pictures that use them, and the whole image is last. */
  readonly pictures: readonly StoredPicture[];
}

interface StoredPicture {
  readonly width: number;
  readonly height: number;
  readonly baseline: number;
  readonly pinhole?: Posn;
  readonly content: object;
}

/** An image as data that `restoreImage` reads. A shared part is written once. */
export function storeImage(image: Image): StoredImage {
  const places = new Map<Picture, number>();
  const pictures: StoredPicture[] = [];
  const waiting = [expectImage("storeImage", "the image", image)];
  const placeOf = (part: Picture): number | undefined => {
    if (!places.has(part)) waiting.push(part);
    return places.get(part);
  };
  for (let next = waiting.at(-1); next !== undefined; next = waiting.at(-1)) {
    const content = storeContent(next.content, placeOf);
    if (waiting.at(-1) !== next) continue; // its parts come first
    waiting.pop();
    if (places.has(next)) continue;
    const { width, height, baseline, pinhole } = next;
    places.set(next, pictures.length);
    pictures.push({ width, height, baseline, ...(pinhole && { pinhole }), content });
  }
  const version = pictures.some(({ content }) => "isPixelArt" in content) ? 2 : 1;
  return { format: "big-bang-image", version, pictures };
}

function storeContent(content: Content, placeOf: (part: Picture) => number | undefined): object {
  switch (content.kind) {
    case "overlay":
      return { ...content, front: placeOf(content.front), back: placeOf(content.back) };
    case "crop":
    case "transform":
    case "label":
      return { ...content, inner: placeOf(content.inner) };
    case "text":
      return { ...content, face: content.face.name };
    case "bitmap":
      return { ...content, bytes: btoa(content.bytes) };
    default:
      return content;
  }
}
