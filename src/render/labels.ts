import type { Box } from "../math/box.ts";
import { addPosn, posn, type Posn } from "../math/posn.ts";
import { expectString } from "../messages/arguments.ts";
import { boundsOfBox, moveBounds } from "./geometry/bounds.ts";
import { apply } from "./geometry/matrix.ts";
import { createMeasure, type Measure } from "./geometry/tight-bounds.ts";
import { PLAIN_VIEW, viewThrough, type View } from "./geometry/view.ts";
import { expectImage, picture, type Image, type Picture } from "./image.ts";
import { expectFewParts } from "./limits.ts";

/** A labelled part of a scene. */
export interface LabeledBox {
  readonly name: string;
  readonly box: Box;
}

/** A part of a scene, and where its own top left has gone. */
interface Placed {
  readonly part: Picture;
  readonly at: Posn;
  readonly view: View;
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
  const measure = createMeasure("findLabeled");
  return wordsIn("findLabeled", scene)
    .filter(({ part: { content } }) => content.kind === "label" && content.name === name)
    .map((placed) => boxOf(placed, measure));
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
  return wordsIn("textsOf", expectImage("textsOf", "the image", image)).flatMap(
    ({ part: { content } }) => (content.kind === "text" ? [content.text] : []),
  );
}

/** Every label with its box, from back to front; a label comes before those inside it. */
export function labeledBoxes(image: Image): readonly LabeledBox[] {
  const measure = createMeasure("labeledBoxes");
  return wordsIn("labeledBoxes", expectImage("labeledBoxes", "the image", image)).flatMap(
    (placed) => {
      const { content } = placed.part;
      return content.kind === "label" ? [{ name: content.name, box: boxOf(placed, measure) }] : [];
    },
  );
}

/** The labels and texts of a scene. A stack stands in for recursion, which a long fold would overflow. */
function wordsIn(caller: string, scene: Picture): readonly Placed[] {
  expectFewParts(caller, scene.words);
  const found: Placed[] = [];
  const stack: Placed[] = [{ part: scene, at: posn(0, 0), view: PLAIN_VIEW }];
  function enter(outer: Placed, part: Picture, x: number, y: number, view = outer.view): void {
    if (part.words === 0) return;
    stack.push({ part, at: addPosn(outer.at, apply(outer.view.matrix, x, y)), view });
  }
  for (let next = stack.pop(), visited = 0; next !== undefined; next = stack.pop()) {
    const { content } = next.part;
    if (content.kind !== "overlay") expectFewParts(caller, (visited += 1));
    if (content.kind === "label" || content.kind === "text") found.push(next);
    switch (content.kind) {
      case "overlay":
        if (content.as !== "neighbours") enter(next, content.front, content.frontX, content.frontY);
        enter(next, content.back, content.backX, content.backY);
        if (content.as === "neighbours") enter(next, content.front, content.frontX, content.frontY);
        break;
      case "transform":
        enter(next, content.inner, content.x, content.y, viewThrough(next.view, content.matrix));
        break;
      case "crop":
        enter(next, content.inner, content.x, content.y);
        break;
      case "label":
        enter(next, content.inner, 0, 0);
        break;
      default:
    }
  }
  return found;
}

/** A turned part gets the tight box that `rotate` would give it. */
function boxOf({ part, at, view }: Placed, measure: Measure): Box {
  const { matrix } = view;
  const isTurned = matrix.b !== 0 || matrix.c !== 0;
  const bounds = isTurned ? measure(part, view) : boundsOfBox(matrix, part.width, part.height);
  const { left, top } = moveBounds(bounds, at);
  const width = Math.max(0, bounds.right - bounds.left);
  return { left, top, width, height: Math.max(0, bounds.bottom - bounds.top) };
}
