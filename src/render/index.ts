// The public image names, in teaching order. docs/images.md takes its sections from the comments here.

// Shapes
export { circle, ellipse, rectangle, square, wedge, emptyImage } from "./shapes/basic.ts";
export { triangle, rightTriangle, isoscelesTriangle } from "./shapes/triangle.ts";
export { star, rhombus, regularPolygon, starPolygon, radialStar } from "./shapes/regular.ts";
export { line } from "./shapes/line.ts";

// Text
export { text } from "./text/text.ts";
export { textFont } from "./text/text-font.ts";

// Rows, columns and layers
export { beside, besideAlign, above, aboveAlign } from "./combine/beside.ts";
export {
  overlay,
  overlayAlign,
  overlayOffset,
  overlayAlignOffset,
  overlayXY,
  underlay,
  underlayAlign,
  underlayOffset,
  underlayAlignOffset,
  underlayXY,
} from "./combine/overlay.ts";

// Scenes
export {
  emptyScene,
  placeImage,
  placeImageAlign,
  placeImages,
  placeImagesAlign,
  putImage,
} from "./combine/scene.ts";

// Turning, scaling and cutting
export { rotate, scale, scaleXY, flipHorizontal, flipVertical } from "./transform.ts";
export { crop, cropAlign } from "./crop.ts";
export { frame, colorFrame } from "./frame.ts";

// Asking about an image
export { imageWidth, imageHeight, imageBaseline } from "./size.ts";
export { isImage } from "./image.ts";
export { sameImage } from "./paint/canvas/same-image.ts";
export { label, findLabeled, textsOf } from "./labels.ts";

// Colours and pens
export { color, isColor } from "./color.ts";
export { pen } from "./pen.ts";

// Polygons, lines and curves
export { polygon, pulledPoint } from "./shapes/polygon.ts";
export { pulledRegularPolygon } from "./shapes/regular.ts";
export { addLine, sceneLine, addPolygon, scenePolygon } from "./combine/draw-on.ts";
export { addCurve, addSolidCurve, sceneCurve } from "./combine/curves.ts";

// Triangles from sides and angles
export {
  triangleSSS,
  triangleASS,
  triangleSAS,
  triangleSSA,
  triangleAAS,
  triangleASA,
  triangleSAA,
} from "./shapes/solved-triangle.ts";

// Pinholes
export { putPinhole, centerPinhole, clearPinhole, pinholeX, pinholeY } from "./pinhole.ts";
export { overlayPinhole, underlayPinhole } from "./combine/overlay.ts";

// Bitmaps and files
export { loadBitmap } from "./paint/files/load-bitmap.ts";
export { colorListToBitmap } from "./bitmap.ts";
export { pixelArt } from "./pixel-art.ts";
export { imageToColorList, freeze } from "./paint/canvas/pixels.ts";
export { toPng } from "./paint/files/png.ts";
export { toSvg } from "./paint/svg/svg.ts";

export type { Image } from "./image.ts";
export type { Mode } from "./ink.ts";
export type { Color, ColorName, ImageColor } from "./color.ts";
export type { Pen, PenStyle, PenCap, PenJoin } from "./pen.ts";
export type { XPlace, YPlace } from "./combine/align.ts";
export type { PulledPoint } from "./shapes/polygon.ts";
export type { FontFamily, FontStyle, FontWeight } from "./text/text-font.ts";
