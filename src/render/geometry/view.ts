import { compose, IDENTITY, isScaling, mirrors, rotation, scaling, type Matrix } from "./matrix.ts";

/**
 * All the transforms around a picture, taken together. The matrix moves its points. Racket turns a
 * curve's angles without stretching them, and stretches a bitmap or a wedge along its own axes
 * however it has been turned, so the turns and the stretches are also kept apart.
 */
export interface View {
  readonly matrix: Matrix;
  readonly turn: Matrix;
  readonly stretch: Matrix;
  /** Each unbroken run of stretches widens a pen by the mean of its two factors. */
  readonly penScale: number;
  readonly run: Matrix;
  readonly isPixelArt: boolean;
}

export const PLAIN_VIEW: View = {
  matrix: IDENTITY,
  turn: IDENTITY,
  stretch: IDENTITY,
  penScale: 1,
  run: IDENTITY,
  isPixelArt: false,
};

/** The view from inside one more transform. */
export function viewThrough(view: View, step: Matrix): View {
  const { turn, stretch, penScale, isPixelArt } = view;
  const matrix = compose(view.matrix, step);
  if (!isScaling(step)) {
    return { matrix, turn: compose(turn, step), stretch, penScale, run: IDENTITY, isPixelArt };
  }
  const run = compose(view.run, step);
  const widening = (run.a + run.d) / (view.run.a + view.run.d);
  return {
    matrix,
    turn,
    stretch: compose(stretch, step),
    penScale: penScale * widening,
    run,
    isPixelArt,
  };
}

/** How a wedge is drawn about its centre. In a mirror it still runs counterclockwise. */
export function wedgeMatrix({ turn, stretch }: View, degrees: number): Matrix {
  const endForEnd = mirrors(turn) ? compose(rotation(degrees), scaling(1, -1)) : IDENTITY;
  return compose(compose(turn, endForEnd), stretch);
}

/** How a bitmap is drawn about its middle. */
export function bitmapMatrix({ turn, stretch }: View): Matrix {
  return compose(turn, stretch);
}
