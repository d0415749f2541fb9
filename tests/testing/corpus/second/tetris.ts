// Tetris, with a wall kick and a level every ten lines.
import * as B from "big-bang-ts";
import { range, put, hud } from "./_parts.ts";

export const FAULTS = {
  wallKickUnchecked: "the piece fits",
  twoLinesWrongRow: "no full row stays",
  levelSkippedAtTen: "a level every ten lines",
  fourLinesScoreNaN: "no world holds a NaN",
};

export function make(fault) {
  const W = 10,
    H = 20;
  const SHAPES = [
    [
      [-1, 0],
      [0, 0],
      [1, 0],
      [2, 0],
    ],
    [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ],
    [
      [-1, 0],
      [0, 0],
      [1, 0],
      [0, 1],
    ],
    [
      [0, 0],
      [1, 0],
      [-1, 1],
      [0, 1],
    ],
    [
      [-1, 0],
      [0, 0],
      [0, 1],
      [1, 1],
    ],
    [
      [-1, 0],
      [0, 0],
      [1, 0],
      [1, 1],
    ],
    [
      [-1, 0],
      [0, 0],
      [1, 0],
      [-1, 1],
    ],
  ];
  const POINTS = fault === "fourLinesScoreNaN" ? [0, 40, 100, 300] : [0, 40, 100, 300, 1200];
  const emptyRow = () => range(W).map(() => 0);
  const cells = (p) => p.shape.map(([x, y]) => ({ x: p.x + x, y: p.y + y }));
  const fits = (board, p) =>
    cells(p).every((c) => c.x >= 0 && c.x < W && c.y < H && (c.y < 0 || board[c.y][c.x] === 0));
  const spawn = (w) => {
    const [shape, seed] = B.withRandom(w.seed, (r) => r.choice(SHAPES));
    const piece = { shape, x: 4, y: 0 };
    return { ...w, seed, piece, timer: 0, over: !fits(w.board, piece) };
  };
  const lock = (w) => {
    const cs = cells(w.piece);
    if (cs.some((c) => c.y < 0)) return { ...w, over: true };
    const filled = w.board.map((row, y) =>
      cs.some((c) => c.y === y)
        ? row.map((v, x) => (cs.some((c) => c.x === x && c.y === y) ? 1 : v))
        : row,
    );
    const full = range(H).filter((y) => filled[y].every((v) => v === 1));
    const kept =
      fault === "twoLinesWrongRow"
        ? full.reduce((rows, y) => rows.filter((_, i) => i !== y), filled)
        : filled.filter((_, y) => !full.includes(y));
    const board = [...range(H - kept.length).map(emptyRow), ...kept];
    const lines = w.lines + full.length;
    const level =
      fault === "levelSkippedAtTen"
        ? full.length > 0 && lines % 10 === 0
          ? w.level + 1
          : w.level
        : Math.floor(lines / 10);
    return spawn({
      ...w,
      board,
      lines,
      level,
      score: w.score + POINTS[full.length] * (w.level + 1),
    });
  };
  const moved = (w, dx, dy) => ({ ...w.piece, x: w.piece.x + dx, y: w.piece.y + dy });
  const attempt = (w, piece) => (fits(w.board, piece) ? { ...w, piece } : w);
  const fall = (w) =>
    fits(w.board, moved(w, 0, 1)) ? { ...w, piece: moved(w, 0, 1), timer: 0 } : lock(w);
  const drop = (w) =>
    fits(w.board, moved(w, 0, 1)) ? drop({ ...w, piece: moved(w, 0, 1) }) : lock(w);
  const rotate = (w) => {
    const turned = { ...w.piece, shape: w.piece.shape.map(([x, y]) => [0 - y, x]) };
    if (fits(w.board, turned)) return { ...w, piece: turned };
    if (cells(turned).some((c) => c.x >= W)) {
      const kicked = { ...turned, x: turned.x - 1 };
      return fault === "wallKickUnchecked" ? { ...w, piece: kicked } : attempt(w, kicked);
    }
    return w;
  };
  const start = (seed) =>
    spawn({ board: range(H).map(emptyRow), lines: 0, level: 0, score: 0, seed });
  return {
    program: {
      initial: start(B.makeSeed(0)),
      onStart: (_, seed) => start(seed),
      onTick: (w) =>
        w.timer >= Math.max(2, 14 - 2 * w.level) ? fall(w) : { ...w, timer: w.timer + 1 },
      onKey: (w, key) =>
        key === "left"
          ? attempt(w, moved(w, -1, 0))
          : key === "right"
            ? attempt(w, moved(w, 1, 0))
            : key === "up"
              ? rotate(w)
              : key === "down"
                ? fall(w)
                : key === " "
                  ? drop(w)
                  : w,
      stopWhen: (w) => w.over,
      toDraw: (w) =>
        hud(
          `Score ${w.score}`,
          put(
            B.square(19, "solid", "blue"),
            [
              ...w.board.flatMap((row, y) => row.flatMap((v, x) => (v ? [{ x, y }] : []))),
              ...cells(w.piece),
            ],
            20,
            B.emptyScene(200, 400),
          ),
        ),
      controls: { left: "left", right: "right", up: "rotate", down: "down", " ": "drop" },
    },
    properties: {
      always: {
        "the piece fits": (w) => w.over || fits(w.board, w.piece),
        "no full row stays": (w) => w.board.every((row) => row.includes(0)),
        "a level every ten lines": (w) => w.level === Math.floor(w.lines / 10),
      },
    },
  };
}
