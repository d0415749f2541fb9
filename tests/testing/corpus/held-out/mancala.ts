// Kalah for two players, with six pits a side and four stones a pit. The keys 1 to 6 sow a pit.
import { circle, overlay } from "big-bang-ts";
import type { Subject } from "../format.ts";
import { label, range, scene, sum, type Placed } from "./_parts.ts";

export const FAULTS = {
  "a full lap loses the stone in its own pit": "there are 48 stones",
  "only the mover's side is checked for the end": "the player to move has a move",
  "a draw goes to the second player": "the winner has more stones",
};

interface World {
  readonly pits: readonly number[]; // 0 to 5 and the store 6, then 7 to 12 and the store 13
  readonly player: number;
  readonly result: "playing" | "first" | "second" | "draw";
}

const START: World = {
  pits: range(14).map((i) => (i % 7 === 6 ? 0 : 4)),
  player: 0,
  result: "playing",
};
const store = (player: number) => 7 * player + 6;
const onSide = (pits: readonly number[], player: number) =>
  sum(pits.slice(7 * player, store(player)));

export function make(fault?: string): Subject<World> {
  function finish(w: World): World {
    const [first, second] = [0, 1].map((player) => w.pits[store(player)] + onSide(w.pits, player));
    const pits = range(14).map((i) => (i === 6 ? first : i === 13 ? second : 0));
    if (first === second && fault !== "a draw goes to the second player")
      return { ...w, pits, result: "draw" };
    return { ...w, pits, result: first > second ? "first" : "second" };
  }

  function sow(w: World, from: number): World {
    if (w.result !== "playing" || w.pits[from] === 0) return w;
    const pits = [...w.pits];
    const other = 1 - w.player;
    let at = from;
    pits[from] = 0;
    for (let hand = w.pits[from]; hand > 0; hand--) {
      at = (at + 1) % 14;
      if (at === store(other)) at = (at + 1) % 14;
      pits[at] += 1;
    }
    if (fault === "a full lap loses the stone in its own pit") pits[from] = 0;
    const isOwnPit = at >= 7 * w.player && at < store(w.player);
    if (isOwnPit && pits[at] === 1 && pits[12 - at] > 0) {
      pits[store(w.player)] += 1 + pits[12 - at];
      pits[at] = 0;
      pits[12 - at] = 0;
    }
    const next = { ...w, pits, player: at === store(w.player) ? w.player : other };
    const sides = fault === "only the mover's side is checked for the end" ? [w.player] : [0, 1];
    return sides.some((player) => onSide(pits, player) === 0) ? finish(next) : next;
  }

  const drawPit = (stones: number, i: number): Placed => [
    overlay(label(String(stones)), circle(22, "solid", "tan")),
    i <= 6 ? 75 + 50 * i : 675 - 50 * i,
    i % 7 === 6 ? 75 : i < 6 ? 110 : 40,
  ];

  return {
    program: {
      initial: START,
      onKey: (w, key) => {
        if (key === "n" && w.result !== "playing") return START;
        return /^[1-6]$/.test(key) ? sow(w, 7 * w.player + Number(key) - 1) : w;
      },
      toDraw: (w) =>
        scene(400, 180, [
          ...w.pits.map(drawPit),
          [
            label(w.result === "playing" ? `Player ${w.player + 1}` : `Result: ${w.result}`),
            200,
            160,
          ],
        ]),
      controls: {
        1: "pit 1",
        2: "pit 2",
        3: "pit 3",
        4: "pit 4",
        5: "pit 5",
        6: "pit 6",
        n: "play again",
      },
    },
    properties: {
      always: {
        "there are 48 stones": (w) => sum(w.pits) === 48,
        "the player to move has a move": (w) =>
          w.result !== "playing" || onSide(w.pits, w.player) > 0,
        "the winner has more stones": ({ result, pits }) =>
          (result !== "first" || pits[6] > pits[13]) && (result !== "second" || pits[13] > pits[6]),
      },
    },
  };
}
