// Finds the positions in a world, however they are written: { x, y }, { row, col }, shipX and shipY, or [x, y].

/** Two fields that make a position, at one place in the data definition. */
export interface Position {
  readonly path: string;
  readonly across: string;
  readonly down: string;
  /** The coordinates of each value at that place, x and y by turns, and the reading that they are from. */
  points: number[];
  owner: unknown;
}

const ACROSS = /(x|col|column|\[0\])$/i;
const DOWN = /(y|row|\[1\])$/i;
const VELOCITY = /^[adv]_?$|vel|speed|dir/i;

/** Are these the names of the x and the y of one position? */
export function areCoordinates(across: string, down: string): boolean {
  const stem = across.replace(ACROSS, "");
  return (
    stem !== across && !VELOCITY.test(stem) && stem !== down && stem === down.replace(DOWN, "")
  );
}

/** Is this a list of just two numbers? */
export function isPair(value: object): value is readonly [number, number] {
  if (!Array.isArray(value) || value.length !== 2) return false;
  return typeof value[0] === "number" && typeof value[1] === "number";
}

/** From the first point of one position to the nearest of another's, along the axes. */
export function distanceBetween({ points: from }: Position, { points: to }: Position): number {
  let least = Infinity;
  for (let at = 0; at < to.length; at += 2) {
    least = Math.min(
      least,
      Math.abs((to[at] ?? 0) - (from[0] ?? 0)) + Math.abs((to[at + 1] ?? 0) - (from[1] ?? 0)),
    );
  }
  return least;
}
