// Match three: click a fruit, then its neighbour. Each level has a target and fifteen moves.
import * as B from "big-bang-ts";

export const FAULTS = {
  selectsBelowTheBoard: "the selection is on the board",
  swapsAcrossTheEdge: "only neighbours are swapped",
  thirdLevelHasNoSixthColour: "every fruit has a colour",
};

const N = 6;
const CELL = 50;
const COLOURS = ["red", "orange", "green", "purple", "blue"];
const CELLS = Array.from({ length: N * N }, (_, i) => i);
const row = (i) => Math.floor(i / N);
const col = (i) => i % N;
const touching = (a, b) => Math.abs(row(a) - row(b)) + Math.abs(col(a) - col(b)) === 1;

function matches(board) {
  const runs = CELLS.flatMap((i) => [
    col(i) < N - 2 ? [i, i + 1, i + 2] : [],
    row(i) < N - 2 ? [i, i + N, i + 2 * N] : [],
  ]);
  return new Set(runs.filter((run) => run.every((i) => board[i] === board[run[0]])).flat());
}

function draw(w) {
  const label =
    w.phase === "lost"
      ? "Click to play again"
      : `Level ${w.level}  ${w.score}/${200 * w.level}  Moves ${w.movesLeft}`;
  return CELLS.reduce(
    (scene, i) =>
      B.placeImage(
        B.circle(i === w.selected ? 24 : 18, "solid", COLOURS[w.board[i]] ?? "white"),
        (col(i) + 0.5) * CELL,
        (row(i) + 0.5) * CELL,
        scene,
      ),
    B.placeImage(B.text(label, 16, "black"), 150, 320, B.emptyScene(300, 340)),
  );
}

export function make(fault) {
  const kinds = (level) =>
    fault === "thirdLevelHasNoSixthColour" ? 3 + level : Math.min(3 + level, COLOURS.length);
  // Takes out the matches, lets the rest fall, and fills the top.
  function collapse(w) {
    const gone = matches(w.board);
    const [columns, seed] = B.withRandom(w.seed, (r) =>
      CELLS.slice(0, N).map((c) => {
        const kept = w.board.filter((_, i) => col(i) === c && !gone.has(i));
        return [
          ...CELLS.slice(0, N - kept.length).map(() => r.int(0, kinds(w.level) - 1)),
          ...kept,
        ];
      }),
    );
    return {
      ...w,
      seed,
      board: CELLS.map((i) => columns[col(i)][row(i)]),
      score: w.score + 10 * gone.size,
    };
  }
  function deal(level, seed) {
    let w = {
      phase: "choosing",
      board: CELLS.map(() => 0),
      selected: -1,
      level,
      score: 0,
      movesLeft: 15,
      delay: 0,
      seed,
    };
    while (matches(w.board).size > 0) w = collapse(w);
    return { ...w, score: 0 };
  }
  function tick(w) {
    if (w.phase !== "falling") return w;
    if (w.delay > 0) return { ...w, delay: w.delay - 1 };
    if (matches(w.board).size > 0) return { ...collapse(w), delay: 5 };
    if (w.score >= 200 * w.level) return deal(w.level + 1, w.seed);
    return { ...w, phase: w.movesLeft === 0 ? "lost" : "choosing" };
  }
  function click(w, x, y) {
    if (w.phase === "lost") return deal(1, w.seed);
    const below = y >= N * CELL && fault !== "selectsBelowTheBoard";
    if (w.phase !== "choosing" || x < 0 || y < 0 || x >= N * CELL || below) return w;
    const [a, b] = [w.selected, Math.floor(y / CELL) * N + Math.floor(x / CELL)];
    const beside =
      fault === "swapsAcrossTheEdge" ? [1, N].includes(Math.abs(a - b)) : touching(a, b);
    if (a === -1 || !beside) return { ...w, selected: b };
    const board = w.board.map((fruit, i) => (i === a ? w.board[b] : i === b ? w.board[a] : fruit));
    if (matches(board).size === 0) return { ...w, selected: -1 };
    return { ...w, board, selected: -1, phase: "falling", delay: 5, movesLeft: w.movesLeft - 1 };
  }
  return {
    program: {
      initial: deal(1, B.makeSeed(0)),
      onStart: (_, seed) => deal(1, seed),
      onTick: tick,
      onMouse: (w, x, y, action) => (action === "button-down" ? click(w, x, y) : w),
      toDraw: draw,
    },
    properties: {
      always: {
        "the selection is on the board": (w) => w.selected >= -1 && w.selected < N * N,
        "every fruit has a colour": (w) => w.board.every((fruit) => fruit in COLOURS),
      },
      everyStep: {
        "only neighbours are swapped": (a, _, b) => {
          if (a.phase !== "choosing" || b.phase !== "falling") return true;
          const [first, second] = CELLS.filter((i) => a.board[i] !== b.board[i]);
          return touching(first, second);
        },
      },
    },
  };
}
