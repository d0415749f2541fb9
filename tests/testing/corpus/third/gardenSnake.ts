// Snake in three gardens. Five apples clear a garden, and each has more hedges than the last.
import * as B from "big-bang-ts";
import { DRAWS } from "../format.ts";

export const FAULTS = {
  twoQuickTurnsReverse: "the snake never faces its own neck",
  appleGrowsUnderTheSnake: "the apple is not on the snake",
  winningAsksForAFourthGarden: DRAWS,
};

const SIZE = 14;
const MOVES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" };
const hedge = (y) => [4, 5, 6, 7, 8, 9].map((x) => [x, y]);
const GARDENS = [[], hedge(7), [...hedge(4), ...hedge(9)]];
const SQUARES = Array.from({ length: SIZE * SIZE }, (_, i) => [i % SIZE, Math.floor(i / SIZE)]);
const has = (cells, [x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y);
const ahead = (w) => [w.snake[0][0] + MOVES[w.dir][0], w.snake[0][1] + MOVES[w.dir][1]];

function draw(w) {
  const paint = (cells, colour, under) =>
    cells.reduce(
      (scene, [x, y]) =>
        B.placeImage(B.rectangle(19, 19, "solid", colour), x * 20 + 10, y * 20 + 10, scene),
      under,
    );
  const garden = paint(GARDENS[w.level], "darkgreen", B.emptyScene(SIZE * 20, SIZE * 20));
  const scene = paint(w.snake, "orange", paint([w.apple], "red", garden));
  return w.status === "moving" ? scene : B.overlay(B.text(w.status, 30, "black"), scene);
}

export function make(fault) {
  function plantApple(w) {
    const taken = [
      ...GARDENS[w.level],
      ...(fault === "appleGrowsUnderTheSnake" ? [w.snake[0]] : w.snake),
    ];
    const [apple, seed] = B.withRandom(w.seed, (r) =>
      r.choice(SQUARES.filter((s) => !has(taken, s))),
    );
    return { ...w, apple, seed };
  }
  const startLevel = (level, score, seed) =>
    plantApple({
      status: "ready",
      snake: [3, 2, 1].map((x) => [x, 1]),
      dir: "right",
      lastDir: "right",
      eaten: 0,
      level,
      score,
      seed,
    });
  function nextLevel(w) {
    if (w.level + 1 < GARDENS.length) return startLevel(w.level + 1, w.score, w.seed);
    return {
      ...w,
      status: "won",
      level: w.level + (fault === "winningAsksForAFourthGarden" ? 1 : 0),
    };
  }
  function onTick(w) {
    if (w.status !== "moving") return w;
    const head = ahead(w);
    const body = w.snake.slice(0, -1);
    if (head.some((n) => n < 0 || n >= SIZE) || has(body, head) || has(GARDENS[w.level], head))
      return { ...w, status: "dead" };
    if (!has([w.apple], head)) return { ...w, snake: [head, ...body], lastDir: w.dir };
    const fed = {
      ...w,
      snake: [head, ...w.snake],
      lastDir: w.dir,
      eaten: w.eaten + 1,
      score: w.score + w.level + 1,
    };
    return fed.eaten === 5 ? nextLevel(fed) : plantApple(fed);
  }
  function onKey(w, key) {
    if (key === "r") return startLevel(0, 0, w.seed);
    if (w.status === "dead" || w.status === "won") return w;
    if (key === " ") return { ...w, status: w.status === "moving" ? "paused" : "moving" };
    const going = fault === "twoQuickTurnsReverse" ? w.dir : w.lastDir;
    return w.status === "moving" && key in MOVES && key !== OPPOSITE[going]
      ? { ...w, dir: key }
      : w;
  }
  return {
    program: {
      initial: startLevel(0, 0, B.makeSeed(0)),
      onStart: (_, seed) => startLevel(0, 0, seed),
      ticksPerSecond: 7,
      onTick,
      onKey,
      toDraw: draw,
      controls: {
        up: "up",
        down: "down",
        left: "left",
        right: "right",
        " ": "go or pause",
        r: "restart",
      },
    },
    properties: {
      always: {
        "the snake never faces its own neck": (w) => !has([w.snake[1]], ahead(w)),
        "the apple is not on the snake": (w) => w.status === "won" || !has(w.snake, w.apple),
      },
    },
  };
}
