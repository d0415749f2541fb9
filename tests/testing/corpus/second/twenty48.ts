// 2048, which has no clock.
import * as B from "big-bang-ts";
import { range, DIRS, ARROWS } from "./_parts.ts";

export const FAULTS = {
  mergesTwice: "a line of three or four tiles keeps two",
  gameOverSkipsLastRow: "over only when stuck",
  noColourFor1024: "every world can be drawn",
};

export function make(fault) {
  const COLOURS = {
    0: "gray",
    2: "white",
    4: "beige",
    8: "orange",
    16: "coral",
    32: "tomato",
    64: "red",
    128: "khaki",
    256: "gold",
    ...(fault === "noColourFor1024"
      ? { 512: "yellow", 1042: "green" }
      : { 512: "yellow", 1024: "green" }),
    2048: "purple",
  };
  const merge = (xs) => {
    if (xs.length < 2) return xs;
    if (xs[0] === xs[1])
      return fault === "mergesTwice"
        ? merge([xs[0] * 2, ...xs.slice(2)])
        : [xs[0] * 2, ...merge(xs.slice(2))];
    return [xs[0], ...merge(xs.slice(1))];
  };
  const slideRow = (row) => [...merge(row.filter((v) => v !== 0)), 0, 0, 0, 0].slice(0, 4);
  const flip = (g) => g.map((row) => [...row].reverse());
  const turn = (g) => range(4).map((x) => g.map((row) => row[x]));
  const slide = (g, key) =>
    key === "left"
      ? g.map(slideRow)
      : key === "right"
        ? flip(flip(g).map(slideRow))
        : key === "up"
          ? turn(turn(g).map(slideRow))
          : turn(flip(flip(turn(g)).map(slideRow)));
  const addTile = (w) => {
    const free = range(16).filter((i) => w.grid[i >> 2][i & 3] === 0);
    const [[at, value], seed] = B.withRandom(w.seed, (r) => [
      r.choice(free),
      r.int(1, 10) === 1 ? 4 : 2,
    ]);
    return {
      ...w,
      seed,
      grid: w.grid.map((row, y) => row.map((v, x) => (y * 4 + x === at ? value : v))),
    };
  };
  const stuck = (g, n) =>
    g.every((row) => !row.includes(0)) &&
    range(n).every((y) =>
      range(n).every(
        (x) => (x === 3 || g[y][x] !== g[y][x + 1]) && (y === 3 || g[y][x] !== g[y + 1][x]),
      ),
    );
  const start = (seed) =>
    addTile(addTile({ grid: range(4).map(() => [0, 0, 0, 0]), seed, over: false, won: false }));
  const count = (g) => g.flat().filter((v) => v !== 0).length;
  return {
    program: {
      initial: start(B.makeSeed(0)),
      onStart: (_, seed) => start(seed),
      onKey: (w, key) => {
        if (!DIRS[key]) return w;
        const grid = slide(w.grid, key);
        if (grid.every((row, y) => row.every((v, x) => v === w.grid[y][x]))) return w;
        const next = addTile({ ...w, grid });
        return {
          ...next,
          won: grid.some((row) => row.includes(2048)),
          over: stuck(next.grid, fault === "gameOverSkipsLastRow" ? 3 : 4),
        };
      },
      stopWhen: (w) => w.over || w.won,
      toDraw: (w) =>
        B.above(
          ...w.grid.map((row) =>
            B.beside(
              ...row.map((v) =>
                B.overlay(
                  B.text(v ? String(v) : " ", 16, "black"),
                  B.square(60, "solid", COLOURS[v]),
                ),
              ),
            ),
          ),
        ),
      controls: ARROWS,
    },
    properties: {
      always: { "over only when stuck": (w) => !w.over || stuck(w.grid, 4) },
      everyStep: {
        "a line of three or four tiles keeps two": (a, e, b) => {
          const lines = (g) => (e.key === "up" || e.key === "down" ? turn(g) : g),
            after = lines(b.grid);
          return lines(a.grid).every((line, i) => count([line]) < 3 || count([after[i]]) >= 2);
        },
      },
    },
  };
}
