import {
  imageHeight,
  imageWidth,
  placeImageAlign,
  rectangle,
  type Image,
} from "../../src/index.ts";

/** Room to see what spills out of an image's box. draw.rkt leaves the same. */
const MARGIN = 8;

/** An image on white, with a margin. */
export function onPaper(image: Image): Image {
  const [width, height] = [imageWidth(image) + 2 * MARGIN, imageHeight(image) + 2 * MARGIN];
  return placeImageAlign(
    image,
    MARGIN,
    MARGIN,
    "left",
    "top",
    rectangle(width, height, "solid", "white"),
  );
}
