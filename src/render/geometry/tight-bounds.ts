import type { Picture } from "../image.ts";
import { expectFewParts } from "../limits.ts";
import { boundsOfBox, intersection, moveBounds, union, type Bounds } from "./bounds.ts";
import { apply, sameMatrix, type Matrix } from "./matrix.ts";
import { shapeBounds } from "./shape-bounds.ts";
import { PLAIN_VIEW, viewThrough, type View } from "./view.ts";

/** The tightest upright box around the shapes of a picture in a view. */
export type Measure = (picture: Picture, view: View) => Bounds;

/** A view, and what has been measured in it. */
interface Notebook {
  readonly view: View;
  readonly known: Map<Picture, Bounds>;
}

/** Views that agree to this many digits are one view, reached by two routes. */
const DIGITS = 11;
const STEPS_PER_UNIT = 1e11;

/** In parts of a picture. */
const FEWEST_REMEMBERED = 6;
const MOST_RECURSED = 200;

/** The last turn of each picture. A game flips or turns the same sprite frame after frame. */
const lastMeasured = new WeakMap<Picture, { readonly turn: Matrix; readonly bounds: Bounds }>();

/** The tightest upright box around a picture's shapes once it has been turned or flipped. */
export function turnedBounds(caller: string, picture: Picture, turn: Matrix): Bounds {
  const view = viewThrough(PLAIN_VIEW, turn);
  if (picture.parts < FEWEST_REMEMBERED) return measureSmall(picture, view);
  const last = lastMeasured.get(picture);
  if (last !== undefined && sameMatrix(last.turn, turn)) return last.bounds;
  const measure = picture.parts <= MOST_RECURSED ? measureSmall : createMeasure(caller);
  const bounds = measure(picture, view);
  lastMeasured.set(picture, { turn, bounds });
  return bounds;
}

/**
 * A `Measure` that visits a shared part once for each view of it, however often it is used.
 * It remembers only while it is kept, so no answer depends on what was asked elsewhere.
 */
export function createMeasure(caller: string): Measure {
  const notebooks = new Map<string, Notebook>();
  const waiting: [Picture, Notebook][] = [];
  let measured = 0;

  function notebookFor(view: View): Notebook {
    const name = nameOf(view);
    const notebook = notebooks.get(name) ?? { view, known: new Map<Picture, Bounds>() };
    notebooks.set(name, notebook);
    return notebook;
  }

  /** The bounds of a part if they are known. Otherwise the part joins those waiting. */
  function ask(part: Picture, notebook: Notebook): Bounds | undefined {
    const bounds = notebook.known.get(part);
    if (bounds === undefined) waiting.push([part, notebook]);
    return bounds;
  }

  function attempt(picture: Picture, notebook: Notebook): Bounds | undefined {
    return boundsFromParts(picture, notebook.view, (part, view) =>
      ask(part, view === notebook.view ? notebook : notebookFor(view)),
    );
  }

  return (picture, view) => {
    const whole: [Picture, Notebook] = [picture, notebookFor(view)];
    for (;;) {
      const [part, notebook] = waiting.at(-1) ?? whole;
      const bounds = notebook.known.get(part) ?? attempt(part, notebook);
      if (bounds === undefined) continue;
      notebook.known.set(part, bounds);
      if (waiting.pop() === undefined) return bounds;
      if (part.content.kind !== "overlay") expectFewParts(caller, (measured += 1));
    }
  };
}

/** A picture's bounds, if `ask` knows those of its parts. */
function boundsFromParts(
  { content, width, height }: Picture,
  view: View,
  ask: (part: Picture, view: View) => Bounds | undefined,
): Bounds | undefined {
  const at = (bounds: Bounds | undefined, x: number, y: number): Bounds | undefined =>
    bounds && moveBounds(bounds, apply(view.matrix, x, y));
  const cropped = (bounds: Bounds | undefined): Bounds | undefined =>
    bounds && intersection(bounds, boundsOfBox(view.matrix, width, height));
  switch (content.kind) {
    case "overlay": {
      const front = at(ask(content.front, view), content.frontX, content.frontY);
      const back = at(ask(content.back, view), content.backX, content.backY);
      const both = front && back && union(front, back);
      return content.as === "scene" ? cropped(both) : both;
    }
    case "crop":
      return cropped(at(ask(content.inner, view), content.x, content.y));
    case "transform":
      return at(ask(content.inner, viewThrough(view, content.matrix)), content.x, content.y);
    case "label":
      return ask(content.inner, view);
    default:
      return shapeBounds(content, width, height, view);
  }
}

/** Measures by plain recursion, which is much the quickest way while a picture has few parts. */
function measureSmall(picture: Picture, view: View): Bounds {
  return boundsFromParts(picture, view, measureSmall) as Bounds;
}

function nameOf({ matrix, turn, stretch }: View): string {
  const size = stretch.a + stretch.d;
  const shares = [matrix.a, matrix.b, matrix.c, matrix.d, stretch.a].map((entry) => entry / size);
  const steps = [...shares, turn.a, turn.b, turn.c, turn.d].map((share) =>
    Math.round(share * STEPS_PER_UNIT),
  );
  return `${size.toPrecision(DIGITS)} ${steps.join()}`;
}
