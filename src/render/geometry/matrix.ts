import { posn, type Posn } from "../../math/posn.ts";
import { cosDegrees, sinDegrees } from "../../math/trigonometry.ts";

/** Takes (x, y) to (ax + cy, bx + dy), with the letters that canvas and SVG use. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1 };

export function scaling(x: number, y: number): Matrix {
  return { a: x, b: 0, c: 0, d: y };
}

/** Counterclockwise on the screen. */
export function rotation(degrees: number): Matrix {
  const [cos, sin] = [cosDegrees(degrees), sinDegrees(degrees)];
  return { a: cos, b: 0 - sin, c: sin, d: cos };
}

/** The matrix that does `inner` and then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  return {
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
  };
}

/** The matrix that undoes this one. */
export function inverse({ a, b, c, d }: Matrix): Matrix {
  const area = a * d - b * c;
  return { a: d / area, b: -b / area, c: -c / area, d: a / area };
}

export function apply({ a, b, c, d }: Matrix, x: number, y: number): Posn {
  return posn(a * x + c * y, b * x + d * y);
}

export function sameMatrix(one: Matrix, other: Matrix): boolean {
  return one.a === other.a && one.b === other.b && one.c === other.c && one.d === other.d;
}

/** Does it only stretch, without turning or flipping? */
export function isScaling({ a, b, c, d }: Matrix): boolean {
  return b === 0 && c === 0 && a > 0 && d > 0;
}

/** Does it leave a rectangle's sides level and upright? */
export function keepsUpright({ a, b, c, d }: Matrix): boolean {
  return (b === 0 && c === 0) || (a === 0 && d === 0);
}

export function mirrors({ a, b, c, d }: Matrix): boolean {
  return a * d < b * c;
}
