// How a glyph's outline is written. A font is over a quarter of a small game, and this gzips to five
// sixths of what decimal numbers would.

/**
 * The way to a point from the one before, with y down. `m` starts a contour, `l` is on it, and `q`
 * pulls a quadratic curve. Midway between two `q`s there is a point on the contour, as in TrueType.
 */
export interface Move {
  readonly letter: "m" | "l" | "q";
  readonly across: number;
  readonly down: number;
}

/** The characters that need no escaping in a string or a page. */
export const DIGITS =
  "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!#%&()*+,-./:;=>?@[]^_{|}~";

/** A distance below this is one digit. Each higher digit starts a distance of two. */
export const SHORT = 74;

/** A move's first digit is its place in this list. Each distance that is not 0 follows it. */
export const DIRECTIONS: readonly Move[] = (["m", "l", "q"] as const).flatMap((letter) =>
  [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ letter, across, down }))),
);

export function movesIn(outline: string): readonly Move[] {
  let at = 0;
  const digit = (): number => DIGITS.indexOf(outline.charAt(at++));
  function distance(sign: number): number {
    const first = sign === 0 ? 0 : digit();
    return sign * (first < SHORT ? first : (first - SHORT) * DIGITS.length + digit());
  }
  const moves: Move[] = [];
  while (at < outline.length) {
    const { letter, across, down } = DIRECTIONS[digit()] as Move;
    moves.push({ letter, across: distance(across), down: distance(down) });
  }
  return moves;
}
