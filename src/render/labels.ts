import type { Box } from "../math/box.ts";
import { expectString } from "../messages/arguments.ts";
import { boundsOfBox, moveBounds } from "./geometry/bounds.ts";
import { createMeasure, type Measure } from "./geometry/tight-bounds.ts";
import { PLAIN_VIEW, viewThrough, type View } from "./geometry/view.ts";
import { expectImage, expectImageLast, picture, type Image, type Picture } from "./image.ts";
import { expectFewParts } from "./limits.ts";

/** A labelled part of a scene. */
export interface LabeledBox {
  readonly name: string;
  readonly box: Box;
}

/** Hears of a scene's labels and texts from back to front, and of a label before those inside it. */
export interface SceneReader {
  /** The name of the only label wanted, which saves measuring the others. */
  readonly only?: string;
  readonly onLabel?: (name: string, box: Box) => void;
  readonly onText?: (text: string) => void;
}

/** A part that waits its turn, and where its own top left has gone. */
interface Waiting {
  readonly part: Picture;
  readonly x: number;
  readonly y: number;
  readonly view: View;
  readonly next: Waiting | undefined;
}

/**
 * The same picture with a name, so that a test can find it in a scene.
 *
 * @example
 * ```ts
 * const ball = label("ball", circle(10, "solid", "red"));
 * checkExpect(ball, circle(10, "solid", "red"));
 * ```
 */
export function label(name: string, image: Image): Image {
  expectImageLast("label", "a string", "the name", name);
  expectString("label", "the name", name);
  const inner = expectImage("label", "the image", image);
  const { width, height, baseline, pinhole } = inner;
  return picture({ kind: "label", inner, name }, width, height, baseline, pinhole);
}

/**
 * The box of each part with this label, from back to front, even where it is cut off or hidden.
 *
 * @example
 * ```ts
 * const scene = placeImage(label("ball", circle(10, "solid", "red")), 50, 30, emptyScene(80, 50));
 * checkExpect(findLabeled(scene, "ball"), [{ left: 40, top: 20, width: 20, height: 20 }]);
 * ```
 */
export function findLabeled(image: Image, name: string): readonly Box[] {
  const scene = expectImage("findLabeled", "the image", image);
  expectString("findLabeled", "the name", name);
  const boxes: Box[] = [];
  readScene("findLabeled", scene, { only: name, onLabel: (_, box) => boxes.push(box) });
  return boxes;
}

/**
 * The texts in an image from back to front; those `beside` or `above` each other come in reading
 * order.
 *
 * @example
 * ```ts
 * const banner = above(text("You win", 24, "navy"), text("Score: 12", 14, "black"));
 * checkExpect(textsOf(banner), ["You win", "Score: 12"]);
 * ```
 */
export function textsOf(image: Image): readonly string[] {
  const texts: string[] = [];
  walk("textsOf", image, (text) => texts.push(text));
  return texts;
}

/** Every label with its box, from back to front. */
export function labeledBoxes(image: Image): readonly LabeledBox[] {
  const labels: LabeledBox[] = [];
  readScene("labeledBoxes", image, { onLabel: (name, box) => labels.push({ name, box }) });
  return labels;
}

/** Tells a reader of a scene's labels and texts. */
export function readScene(
  caller: string,
  image: Image,
  { only, onLabel, onText }: SceneReader,
): void {
  let measure: Measure | undefined;
  walk(caller, image, onText, (name, part, x, y, view) => {
    if (onLabel === undefined || name !== (only ?? name)) return;
    if (view === PLAIN_VIEW)
      onLabel(name, { left: x, top: y, width: part.width, height: part.height });
    else onLabel(name, boxOf(part, x, y, view, (measure ??= createMeasure(caller))));
  });
}

/**
 * Walks a scene for its labels and texts. It never recurses, since a long fold would overflow the
 * stack, and it makes few objects, since a grader reads tens of thousands of scenes. It measures
 * nothing, so a game that only reads texts does not load the code that does.
 */
function walk(
  caller: string,
  image: Image,
  onText: SceneReader["onText"],
  onLabel?: (name: string, part: Picture, x: number, y: number, view: View) => void,
): void {
  const scene = expectImage(caller, "the image", image);
  expectFewParts(caller, scene.words);
  let next: Waiting | undefined = { part: scene, x: 0, y: 0, view: PLAIN_VIEW, next: undefined };
  let visited = 0;
  while (next !== undefined) {
    let { part, x, y, view }: Waiting = next;
    next = next.next;
    while (part.words > 0) {
      const { content } = part;
      const { a, b, c, d } = view.matrix;
      if (content.kind === "overlay") {
        const frontX = x + (a * content.frontX + c * content.frontY);
        const frontY = y + (b * content.frontX + d * content.frontY);
        x += a * content.backX + c * content.backY;
        y += b * content.backX + d * content.backY;
        const { front, back } = content;
        if (content.as === "neighbours" || back.words === 0) {
          if (back.words > 0) next = { part: back, x, y, view, next };
          part = front;
          x = frontX;
          y = frontY;
        } else {
          if (front.words > 0) next = { part: front, x: frontX, y: frontY, view, next };
          part = back;
        }
        continue;
      }
      expectFewParts(caller, (visited += 1));
      if (content.kind === "label") {
        onLabel?.(content.name, part, x, y, view);
      } else if (content.kind === "crop" || content.kind === "transform") {
        x += a * content.x + c * content.y;
        y += b * content.x + d * content.y;
        if (content.kind === "transform") view = viewThrough(view, content.matrix);
      } else {
        if (content.kind === "text") onText?.(content.text);
        break;
      }
      part = content.inner;
    }
  }
}

/** A turned part gets the tight box that `rotate` would give it. */
function boxOf(part: Picture, x: number, y: number, view: View, measure: Measure): Box {
  const { matrix } = view;
  const isTurned = matrix.b !== 0 || matrix.c !== 0;
  const bounds = isTurned ? measure(part, view) : boundsOfBox(matrix, part.width, part.height);
  const { left, top } = moveBounds(bounds, { x, y });
  const width = Math.max(0, bounds.right - bounds.left);
  return { left, top, width, height: Math.max(0, bounds.bottom - bounds.top) };
}
