// Minesweeper, with a flag mode, chords and a key for a new game.
import * as B from "big-bang-ts";
import { range } from "./_parts.ts";

export const FAULTS = {
  bottomEdgePixel: "no handler throws",
  floodEatsFlag: "flags add up",
  chordSurvivesMine: "an open mine loses",
  firstWinCrashes: "no handler throws",
};

export function make(fault) {
  const N = 9,
    MINES = 10,
    S = 20,
    TOP = 30;
  const around = (i) =>
    [-1, 0, 1].flatMap((dy) =>
      [-1, 0, 1].flatMap((dx) => {
        const x = (i % N) + dx,
          y = Math.floor(i / N) + dy;
        return (dx !== 0 || dy !== 0) && x >= 0 && x < N && y >= 0 && y < N ? [y * N + x] : [];
      }),
    );
  const NEAR = range(N * N).map(around);
  const start = (from, best) => {
    const [mines, seed] = B.withRandom(from, (r) => r.shuffle(range(N * N)).slice(0, MINES));
    const cells = range(N * N).map((i) => ({
      mine: mines.includes(i),
      near: NEAR[i].filter((j) => mines.includes(j)).length,
      state: "hidden",
    }));
    return { cells, seed, status: "playing", flagging: false, flagsLeft: MINES, clicks: 0, best };
  };
  const set = (w, i, state) => ({
    ...w,
    cells: w.cells.map((c, j) => (j === i ? { ...c, state } : c)),
  });
  const open = (w, i) => {
    const c = w.cells[i];
    if (c.state === "open" || (c.state === "flag" && fault !== "floodEatsFlag")) return w;
    const next = set(w, i, "open");
    return c.near === 0 && !c.mine ? NEAR[i].reduce(open, next) : next;
  };
  const judge = (w, lost) => {
    if (lost) return { ...w, status: "lost" };
    if (w.cells.every((c) => c.mine || c.state === "open")) {
      const better =
        fault === "firstWinCrashes"
          ? w.clicks < w.best.clicks
          : w.best === null || w.clicks < w.best.clicks;
      return { ...w, status: "won", best: better ? { clicks: w.clicks } : w.best };
    }
    return w;
  };
  const click = (w, i) => {
    const c = w.cells[i];
    if (c.state === "open") {
      if (c.near === 0 || NEAR[i].filter((j) => w.cells[j].state === "flag").length !== c.near)
        return w;
      const next = NEAR[i]
        .filter((j) => w.cells[j].state === "hidden")
        .reduce(open, { ...w, clicks: w.clicks + 1 });
      return judge(
        next,
        fault === "chordSurvivesMine"
          ? c.mine
          : next.cells.some((d) => d.mine && d.state === "open"),
      );
    }
    if (w.flagging)
      return c.state === "flag"
        ? { ...set(w, i, "hidden"), flagsLeft: w.flagsLeft + 1 }
        : w.flagsLeft > 0
          ? { ...set(w, i, "flag"), flagsLeft: w.flagsLeft - 1 }
          : w;
    return c.state === "flag" ? w : judge(open({ ...w, clicks: w.clicks + 1 }, i), c.mine);
  };
  const tile = (c) =>
    B.overlay(
      B.text(
        c.state === "flag" ? "F" : c.state === "hidden" ? " " : c.mine ? "*" : String(c.near),
        12,
        "black",
      ),
      B.square(S, "solid", c.state === "open" ? "white" : "gray"),
    );
  return {
    program: {
      initial: start(B.makeSeed(0), null),
      onStart: (_, seed) => start(seed, null),
      onKey: (w, key) =>
        key === "f" ? { ...w, flagging: !w.flagging } : key === "n" ? start(w.seed, w.best) : w,
      onMouse: (w, x, y, action) => {
        if (action !== "button-down" || w.status !== "playing" || x < 0 || x >= N * S || y < TOP)
          return w;
        if (fault === "bottomEdgePixel" ? y > TOP + N * S : y >= TOP + N * S) return w;
        return click(w, Math.floor((y - TOP) / S) * N + Math.floor(x / S));
      },
      toDraw: (w) =>
        B.above(
          B.overlay(
            B.text(`${w.flagsLeft} ${w.status}`, 14, "black"),
            B.rectangle(N * S, TOP, "solid", "white"),
          ),
          ...range(N).map((y) => B.beside(...w.cells.slice(y * N, y * N + N).map(tile))),
          B.rectangle(N * S, 20, "solid", "white"),
        ),
      controls: { f: "flag mode", n: "new game" },
    },
    properties: {
      always: {
        "flags add up": (w) =>
          w.flagsLeft + w.cells.filter((c) => c.state === "flag").length === MINES,
        "an open mine loses": (w) =>
          w.status === "lost" || !w.cells.some((c) => c.mine && c.state === "open"),
      },
    },
  };
}
