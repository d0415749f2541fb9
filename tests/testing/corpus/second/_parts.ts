// What the games of this set share.
import * as B from "big-bang-ts";

export const range = (n) => Array.from({ length: n }, (_, i) => i);
export const sum = (xs) => xs.reduce((a, b) => a + b, 0);
export const same = (a, b) => a.x === b.x && a.y === b.y;
export const DIRS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};
export const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
export const ARROWS = { left: "left", right: "right", up: "up", down: "down" };
export const find = (rows, chars) =>
  rows.flatMap((row, y) => [...row].flatMap((c, x) => (chars.includes(c) ? [{ x, y }] : [])));
export const put = (image, cells, size, scene) =>
  cells.reduce((s, c) => B.placeImage(image, (c.x + 0.5) * size, (c.y + 0.5) * size, s), scene);
export const hud = (words, scene) =>
  B.overlayAlign("left", "top", B.text(words, 12, "black"), scene);
