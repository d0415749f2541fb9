// Hold the arrows to set a ship down gently on each of three pads, with three ships in all.
import {
  holdKey,
  isHeld,
  noKeys,
  rectangle,
  releaseKey,
  triangle,
  wrap,
  type HeldKeys,
} from "big-bang-ts";
import { DRAWS, type Subject } from "../format.ts";
import { label, scene } from "./_parts.ts";

export const FAULTS = {
  "two engines share the last drop of fuel": "the fuel is never negative",
  "the next ship keeps the sideways speed": "a new ship starts at rest",
  "the last scene looks for a fourth pad": DRAWS,
};

interface World {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly fuel: number;
  readonly level: number;
  readonly ships: number;
  readonly state: "flying" | "landed" | "crashed";
  readonly keys: HeldKeys;
}

const GROUND = 280;
const PADS = [
  { x: 200, width: 100 },
  { x: 310, width: 70 },
  { x: 70, width: 50 },
];
const NEW_SHIP = { x: 200, y: 40, dx: 0, dy: 0, fuel: 150, state: "flying" } as const;

export function make(fault?: string): Subject<World> {
  function tick(w: World): World {
    if (w.state !== "flying") return w;
    const main = isHeld(w.keys, "up") && w.fuel > 0 ? 1 : 0;
    const spare = fault === "two engines share the last drop of fuel" ? w.fuel : w.fuel - main;
    const side = spare > 0 ? Number(isHeld(w.keys, "right")) - Number(isHeld(w.keys, "left")) : 0;
    const dx = w.dx + side / 8;
    const dy = w.dy + 1 / 8 - (main * 3) / 8;
    const y = Math.min(GROUND, w.y + dy);
    const next = {
      ...w,
      dx,
      dy,
      y,
      x: wrap(w.x + dx, 0, 400),
      fuel: w.fuel - main - Math.abs(side),
    };
    if (y < GROUND) return next;
    const pad = PADS[w.level];
    const safe = Math.abs(next.x - pad.x) <= pad.width / 2 && dy <= 2.5 && Math.abs(dx) <= 1.5;
    return safe ? { ...next, state: "landed" } : { ...next, state: "crashed", ships: w.ships - 1 };
  }

  function goOn(w: World): World {
    if (w.state === "flying") return w;
    if (w.state === "landed") return { ...w, ...NEW_SHIP, level: w.level + 1 };
    return { ...w, ...NEW_SHIP, dx: fault === "the next ship keeps the sideways speed" ? w.dx : 0 };
  }

  function draw(w: World, words: string) {
    const pad = PADS[w.level];
    return scene(400, 300, [
      [rectangle(pad.width, 6, "solid", "green"), pad.x, GROUND + 10],
      [triangle(20, "solid", w.state === "crashed" ? "red" : "gray"), w.x, w.y],
      [label(words), 200, 15],
    ]);
  }

  return {
    program: {
      initial: { ...NEW_SHIP, level: 0, ships: 3, keys: noKeys },
      onTick: tick,
      onKey: (w, key) => (key === " " ? goOn(w) : { ...w, keys: holdKey(w.keys, key) }),
      onRelease: (w, key) => ({ ...w, keys: releaseKey(w.keys, key) }),
      keyRepeat: false,
      stopWhen: (w) => w.ships === 0 || w.level === PADS.length,
      toDraw: (w) => draw(w, `Fuel ${w.fuel}, ships ${w.ships}, ${w.state}`),
      lastScene: (w) =>
        draw(
          fault === "the last scene looks for a fourth pad"
            ? w
            : { ...w, level: Math.min(w.level, PADS.length - 1) },
          w.ships === 0 ? "Game over" : "You win",
        ),
      controls: { up: "main engine", left: "push left", right: "push right", " ": "go on" },
    },
    properties: {
      always: { "the fuel is never negative": (w) => w.fuel >= 0 },
      everyStep: {
        "a new ship starts at rest": (before, _event, after) =>
          before.state === "flying" ||
          after.state !== "flying" ||
          (after.dx === 0 && after.dy === 0),
      },
    },
  };
}
