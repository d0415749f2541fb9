// Three levels of Sokoban, with undo and restart.
import * as B from "big-bang-ts";
import { same, DIRS, plus, ARROWS, find, put, hud } from "./_parts.ts";

export const FAULTS = {
  boxIntoBox: "boxes are apart",
  undoIntoOldLevel: "nothing is in a wall",
  crashAfterLastLevel: "no handler throws",
};

export function make(fault) {
  const LEVELS = [
    ["#######", "#     #", "# $ . #", "#@$ . #", "#     #", "#######"],
    ["######", "# .###", "#  ###", "#*@  #", "#  $ #", "#  ###", "######"],
    ["  ####   ", "###  ####", "#     $ #", "# #  #$ #", "# . .#@ #", "#########"],
  ];
  const GOALS = LEVELS.map((rows) => find(rows, ".*"));
  const wall = (level, p) => LEVELS[level][p.y][p.x] === "#";
  const load = (level, history) => ({
    level,
    player: find(LEVELS[level], "@")[0],
    boxes: find(LEVELS[level], "$*"),
    moves: 0,
    history,
    won: false,
  });
  const move = (w, d) => {
    const to = plus(w.player, d),
      beyond = plus(to, d);
    if (wall(w.level, to)) return w;
    const pushing = w.boxes.some((b) => same(b, to));
    if (
      pushing &&
      (wall(w.level, beyond) || (fault !== "boxIntoBox" && w.boxes.some((b) => same(b, beyond))))
    )
      return w;
    const boxes = w.boxes.map((b) => (same(b, to) ? beyond : b));
    const history = [{ player: w.player, boxes: w.boxes }, ...w.history].slice(0, 10);
    const next = { ...w, player: to, boxes, moves: w.moves + 1, history };
    if (!GOALS[w.level].every((g) => boxes.some((b) => same(b, g)))) return next;
    if (w.level === LEVELS.length - (fault === "crashAfterLastLevel" ? 0 : 1))
      return { ...next, won: true };
    return load(w.level + 1, fault === "undoIntoOldLevel" ? history : []);
  };
  return {
    program: {
      initial: load(0, []),
      onKey: (w, key) =>
        DIRS[key]
          ? move(w, DIRS[key])
          : key === "r"
            ? load(w.level, [])
            : key === "u" && w.history.length > 0
              ? { ...w, ...w.history[0], history: w.history.slice(1), moves: w.moves - 1 }
              : w,
      stopWhen: (w) => w.won,
      toDraw: (w) =>
        hud(
          `Moves ${w.moves}`,
          put(
            B.circle(12, "solid", "blue"),
            [w.player],
            30,
            put(
              B.square(24, "solid", "brown"),
              w.boxes,
              30,
              put(
                B.square(30, "solid", "gray"),
                find(LEVELS[w.level], "#"),
                30,
                B.emptyScene(270, 210),
              ),
            ),
          ),
        ),
      controls: { ...ARROWS, u: "undo", r: "restart" },
    },
    properties: {
      always: {
        "boxes are apart": (w) => !same(w.boxes[0], w.boxes[1]),
        "nothing is in a wall": (w) => [w.player, ...w.boxes].every((p) => !wall(w.level, p)),
        "moves are not negative": (w) => w.moves >= 0,
      },
    },
  };
}
