// Turn up two cards, which stay up if they match. Each cleared table brings a larger one.
import { makeSeed, overlay, rectangle, withRandom, type Seed } from "big-bang-ts";
import type { Subject } from "../format.ts";
import { label, range, scene, type Placed } from "./_parts.ts";

export const FAULTS = {
  "a card matches itself": "cards are found in pairs",
  "a new deal keeps the timer": "the timer runs only with two cards up",
  "the third table is cleared at twelve cards": "a table ends only when all is found",
};

interface World {
  readonly cards: readonly number[];
  readonly up: readonly number[];
  readonly found: readonly number[];
  readonly timer: number;
  readonly level: number;
  readonly seed: Seed;
}

const pairsAt = (level: number) => Math.min(8, 2 + 2 * level);

export function make(fault?: string): Subject<World> {
  const isCleared = (w: World) =>
    w.found.length ===
    (fault === "the third table is cleared at twelve cards"
      ? w.level === 1
        ? 8
        : 12
      : w.cards.length);

  function deal(w: World, level: number): World {
    const faces = range(pairsAt(level));
    const [cards, seed] = withRandom(w.seed, (random) => random.shuffle([...faces, ...faces]));
    return {
      cards,
      seed,
      level,
      up: [],
      found: [],
      timer: fault === "a new deal keeps the timer" ? w.timer : 0,
    };
  }

  function turn(w: World, card: number): World {
    if (card >= w.cards.length || w.up.length === 2 || w.found.includes(card)) return w;
    if (w.up.includes(card) && fault !== "a card matches itself") return w;
    const up = [...w.up, card];
    return { ...w, up, timer: up.length === 2 ? 15 : w.timer };
  }

  function tick(w: World): World {
    if (w.timer === 0) return w;
    if (w.timer > 1) return { ...w, timer: w.timer - 1 };
    const matched = w.cards[w.up[0]] === w.cards[w.up[1]];
    const next = { ...w, timer: 0, up: [], found: matched ? [...w.found, ...w.up] : w.found };
    return isCleared(next) ? deal(next, w.level + 1) : next;
  }

  const drawCard = (w: World, i: number): Placed => [
    w.up.includes(i) || w.found.includes(i)
      ? overlay(label("ABCDEFGH"[w.cards[i]]), rectangle(60, 60, "outline", "black"))
      : rectangle(60, 60, "solid", "purple"),
    35 + (i % 4) * 70,
    35 + Math.floor(i / 4) * 70,
  ];

  return {
    program: {
      initial: { cards: [], up: [], found: [], timer: 0, level: 1, seed: makeSeed(0) },
      onStart: (w, seed) => deal({ ...w, seed }, 1),
      onTick: tick,
      onMouse: (w, x, y, action) =>
        action === "button-down" && x >= 0 && x < 280 && y >= 0
          ? turn(w, Math.floor(y / 70) * 4 + Math.floor(x / 70))
          : w,
      onKey: (w, key) => (key === "n" ? deal(w, 1) : w),
      toDraw: (w) =>
        scene(280, 310, [
          ...w.cards.map((_, i) => drawCard(w, i)),
          [label(`Level ${w.level}`), 140, 295],
        ]),
      controls: { n: "new game" },
    },
    properties: {
      always: {
        "cards are found in pairs": (w) => new Set(w.found).size % 2 === 0,
        "the timer runs only with two cards up": (w) => w.timer === 0 || w.up.length === 2,
      },
      everyStep: {
        "a table ends only when all is found": (before, _event, after) =>
          after.level <= before.level || before.found.length + 2 === before.cards.length,
      },
    },
  };
}
