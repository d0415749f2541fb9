import type { WorldEvent } from "../event.ts";
import type { KeyEvent } from "../keys.ts";

/** What a player is holding down after some events. */
export interface Held {
  /** In the order in which they went down. */
  readonly keys: readonly KeyEvent[];
  /** The last thing that the mouse did. */
  readonly mouse: (WorldEvent & { readonly kind: "mouse" }) | undefined;
}

export const NOTHING_HELD: Held = { keys: [], mouse: undefined };

/** What is held after one more event. */
export function heldAfter(held: Held, event: WorldEvent): Held {
  const { keys, mouse } = held;
  switch (event.kind) {
    case "key":
      return staysDown(event.key) && !keys.includes(event.key)
        ? { keys: [...keys, event.key], mouse }
        : held;
    case "release":
      return { keys: keys.filter((key) => key !== event.key), mouse };
    case "mouse":
      return { keys, mouse: event };
    case "tick":
    case "load":
      return held;
  }
}

/** Does a press of this key wait for a release? A turn of the wheel has none. */
export function staysDown(key: KeyEvent): boolean {
  return !key.startsWith("wheel-");
}

/** Is the mouse's button down? */
export function isButtonDown({ mouse }: Held): boolean {
  return mouse?.action === "button-down" || mouse?.action === "drag";
}
