import type { Box } from "../../../math/box.ts";
import type { Posn } from "../../../math/posn.ts";
import { clamp } from "../../../math/range.ts";
import type { MouseAction, WorldEvent } from "../../../world/event.ts";
import { isButtonDown, type Held } from "../../../world/trace/held.ts";
import type { Dice } from "../search/dice.ts";
import { somePart, someShape, type Targets } from "./targets.ts";

/** A drag may end this far outside the scene. */
const OVERSHOOT = 20;
const NUDGE = 30;

/** What a person does with a mouse. Each stands as often as it is picked. */
const GESTURES: readonly (readonly MouseAction[])[] = [
  ["button-down", "button-up"],
  ["button-down", "button-up"],
  ["button-down", "button-up"],
  ["move", "button-down", "button-up"],
  ["button-down", "drag", "button-up"],
  ["button-down", "drag", "button-up"],
  ["button-down"],
  ["move"],
];

/** Draws a style of using the mouse, and gives the function that makes each gesture. */
export function pointerStyle(
  dice: Dice,
  isPlain = false,
): (world: unknown, held: Held, targets: Targets) => WorldEvent[] {
  const favourite = !isPlain && dice.chance(0.5) ? dice.oneOf(GESTURES) : undefined;
  return (world, held, targets) => {
    const aim = (): Posn => aimAt(dice, targets, world, held.mouse);
    const dragTo = (): Posn => (dice.chance(0.05) ? beyondEdge(dice, targets) : aim());
    if (held.mouse?.action === "leave") return [at("enter", onEdge(dice, targets))];
    if (isButtonDown(held)) {
      const to = dragTo();
      return dice.chance(0.5) ? [at("drag", to)] : [at("drag", to), at("button-up", to)];
    }
    if (dice.chance(0.02)) return [at("leave", onEdge(dice, targets))];
    let point = aim();
    return (favourite ?? dice.oneOf(GESTURES)).map((action) =>
      at(action, action === "drag" ? (point = dragTo()) : point),
    );
  };
}

function at(action: MouseAction, { x, y }: Posn): WorldEvent {
  return { kind: "mouse", x, y, action };
}

/** A point in the scene: most often on something, and sometimes at an edge or where the mouse was. */
function aimAt(dice: Dice, targets: Targets, world: unknown, last: Posn | undefined): Posn {
  const { labelled, scene, width, height } = targets;
  const roll = dice.below(100);
  if (roll < 45 && labelled.length > 0)
    return inScene(targets, within(dice, dice.oneOf(dice.oneOf(labelled))));
  if (roll < 55) return inScene(targets, within(dice, someShape(dice, scene)));
  // What moves has moved since it was last drawn, and the world says where to.
  const position = roll < 70 ? somePart(dice, world, isPosn) : undefined;
  if (isPosn(position)) return inScene(targets, position);
  if (roll >= 94) return onEdge(dice, targets);
  if (roll >= 86 && last !== undefined) {
    const nudge = (): number => (roll >= 90 ? 0 : dice.below(2 * NUDGE + 1) - NUDGE);
    return inScene(targets, { x: last.x + nudge(), y: last.y + nudge() });
  }
  return { x: dice.below(width), y: dice.below(height) };
}

function isPosn(part: unknown): part is Posn {
  const { x, y } = (part ?? {}) as Partial<Posn>;
  return Number.isFinite(x) && Number.isFinite(y);
}

/** The middle of a box, a point on its border, or any point of it. */
function within(dice: Dice, { left, top, width, height }: Box): Posn {
  if (dice.chance(0.6)) return { x: left + width / 2, y: top + height / 2 };
  const along = (length: number): number =>
    dice.chance(0.25) ? dice.below(2) * length : dice.below(length);
  return { x: left + along(width), y: top + along(height) };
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
