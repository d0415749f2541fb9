import type { KeyEvent } from "../../world/keys.ts";
import type { Setup } from "../host.ts";
import { on, undoAll, type Undo } from "./dom.ts";
import { listenToFrames } from "./frames.ts";
import type { PressedKeys } from "./pressed-keys.ts";

/** Both are in the order of a standard gamepad's buttons 12 to 15, which are its direction pad. */
const ARROWS: readonly KeyEvent[] = ["up", "down", "left", "right"];
const LETTERS: readonly KeyEvent[] = ["w", "s", "a", "d"];
const FIRST_DIRECTION = 12;

/** How far the stick leans to press a key, and to keep it down. The gap absorbs a thumb's tremor. */
const PRESSING_TILT = 0.5;
const HOLDING_TILT = 0.35;

/**
 * Reports gamepads as keys, while the canvas has the focus. A browser sends no event for a button,
 * so this looks once a frame, but only for as long as a gamepad is plugged in.
 */
export function listenToGamepads(
  canvas: HTMLElement,
  controls: Setup["controls"],
  keys: PressedKeys,
): Undo {
  const directions = directionKeys(controls);
  const others = (Object.keys(controls) as KeyEvent[])
    .filter((key) => !directions.includes(key))
    .slice(0, FIRST_DIRECTION);
  let stopLooking: Undo | undefined;

  function look(): void {
    const pads = gamepads();
    if (pads.length === 0) stopLooking?.();
    for (const key of [...directions, ...others]) {
      const source = `gamepad ${key}`;
      const direction = directions.indexOf(key);
      const button = direction < 0 ? others.indexOf(key) : FIRST_DIRECTION + direction;
      const tilt = keys.has(source) ? HOLDING_TILT : PRESSING_TILT;
      const isDown = pads.some(
        (pad) => pad.buttons[button]?.pressed || lean(pad, direction) > tilt,
      );
      if (isDown && canvas.matches(":focus")) keys.hold(source, key);
      else keys.up(source);
    }
  }

  function startLooking(): void {
    stopLooking?.();
    if (gamepads().length > 0) stopLooking = listenToFrames(look);
  }

  startLooking();
  return undoAll(on(window, "gamepadconnected", startLooking), () => stopLooking?.());
}

/** The keys for up, down, left and right: the arrows, unless the game steers by letters alone. */
function directionKeys(controls: Setup["controls"]): readonly KeyEvent[] {
  const has = (key: KeyEvent): boolean => key in controls;
  if (ARROWS.some(has) || !((has("w") && has("s")) || (has("a") && has("d")))) return ARROWS;
  return LETTERS.map((letter, index) => (has(letter) ? letter : (ARROWS[index] as KeyEvent)));
}

/** How far the left stick leans in a direction, up to 1. */
function lean({ axes: [x = 0, y = 0] }: Gamepad, direction: number): number {
  return [-y, y, -x, x][direction] ?? 0;
}

function gamepads(): readonly Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // a frame's policy may forbid them, and a page served by plain HTTP may have none
  }
}
