import type { Box } from "../../../math/box.ts";
import type { Posn } from "../../../math/posn.ts";
import { clamp } from "../../../math/range.ts";
import type { MouseAction, WorldEvent } from "../../../world/event.ts";
import type { Dice } from "../search/dice.ts";
import type { Hands } from "./hands.ts";
import { someShape, type Targets } from "./targets.ts";

/** A drag may end this far outside the scene. */
const OVERSHOOT = 20;
const NUDGE = 30;

/** One thing that a person does with a mouse: a click, a drag, a move, or leaving and coming back. */
export function gesture(dice: Dice, { mouse }: Hands, targets: Targets): readonly WorldEvent[] {
  const at = (action: MouseAction, { x, y }: Posn): WorldEvent => ({ kind: "mouse", x, y, action });
  const aim = (): Posn => aimAt(dice, targets, mouse);
  if (mouse?.action === "leave") return [at("enter", onEdge(dice, targets))];
  if (mouse?.action === "button-down" || mouse?.action === "drag") {
    const to = dice.chance(0.1) ? beyondEdge(dice, targets) : aim();
    return dice.chance(0.5) ? [at("drag", to)] : [at("drag", to), at("button-up", to)];
  }
  const point = aim();
  const roll = dice.below(100);
  if (roll < 40) return [at("button-down", point), at("button-up", point)];
  if (roll < 50) return [at("move", point), at("button-down", point), at("button-up", point)];
  if (roll < 72) return [at("button-down", point)];
  return roll < 97 ? [at("move", point)] : [at("leave", onEdge(dice, targets))];
}

/** A point in the scene: most often on something, and sometimes at an edge or where the mouse was. */
function aimAt(dice: Dice, targets: Targets, last: Posn | undefined): Posn {
  const { labelled, scene, width, height } = targets;
  const roll = dice.below(100);
  if (roll < 50 && labelled.length > 0) {
    return inScene(targets, within(dice, dice.oneOf(dice.oneOf(labelled))));
  }
  if (roll < 62) return inScene(targets, within(dice, someShape(dice, scene)));
  if (roll >= 92) return onEdge(dice, targets);
  if (roll >= 82 && last !== undefined) {
    const nudge = (): number => (roll >= 87 ? 0 : dice.below(2 * NUDGE + 1) - NUDGE);
    return inScene(targets, { x: last.x + nudge(), y: last.y + nudge() });
  }
  return { x: dice.below(width), y: dice.below(height) };
}

function within(dice: Dice, { left, top, width, height }: Box): Posn {
  return dice.chance(0.5)
    ? { x: left + width / 2, y: top + height / 2 }
    : { x: left + dice.below(width + 1), y: top + dice.below(height + 1) };
}

function onEdge(dice: Dice, targets: Targets): Posn {
  const { width, height } = targets;
  const end = (length: number): number => dice.below(2) * length;
  const side = dice.below(3);
  const x = side === 0 ? dice.below(width) : end(width);
  return inScene(targets, { x, y: side === 1 ? dice.below(height) : end(height) });
}

function beyondEdge(dice: Dice, targets: Targets): Posn {
  const { x, y } = onEdge(dice, targets);
  const stray = (): number => dice.below(2 * OVERSHOOT + 1) - OVERSHOOT;
  return { x: x + stray(), y: y + stray() };
}

/** The nearest whole pixel of the scene. */
export function inScene({ width, height }: Targets, { x, y }: Posn): Posn {
  const pixel = (at: number, length: number): number =>
    clamp(Math.floor(at), 0, Math.max(0, Math.ceil(length) - 1)) + 0;
  return { x: pixel(x, width), y: pixel(y, height) };
}
