import type { MouseAction, WorldEvent } from "../../../world/event.ts";
import type { KeyEvent } from "../../../world/keys.ts";
import type { Program } from "../../../world/program.ts";

/** What a player's hands are doing, which decides what they can do next. */
export interface Hands {
  /** Whether keys are ever let go. Without an `onRelease`, a press stands for the whole tap. */
  readonly releases: boolean;
  readonly repeats: boolean;
  readonly held: readonly KeyEvent[];
  /** The last thing that the mouse did. */
  readonly mouse: (WorldEvent & { readonly kind: "mouse" }) | undefined;
}

const OVER_THE_SCENE: readonly MouseAction[] = ["move", "button-down", "leave"];
const BUTTON_HELD: readonly MouseAction[] = ["drag", "button-up"];

/** What the mouse can do after each thing that it does. */
const NEXT_ACTIONS: Readonly<Record<MouseAction, readonly MouseAction[]>> = {
  enter: OVER_THE_SCENE,
  move: OVER_THE_SCENE,
  "button-down": BUTTON_HELD,
  drag: BUTTON_HELD,
  "button-up": OVER_THE_SCENE,
  leave: ["enter"],
};

/** The hands of somebody who has not touched this program yet. */
export function idleHands<W>({ onRelease, keyRepeat }: Program<W>): Hands {
  const releases = onRelease !== undefined;
  return { releases, repeats: keyRepeat !== false, held: [], mouse: undefined };
}

/** Could a person do this next? */
export function isPossible({ repeats, held, mouse }: Hands, event: WorldEvent): boolean {
  switch (event.kind) {
    case "key":
      // A keyboard repeats only the key that went down last.
      return !held.includes(event.key) || (repeats && held.at(-1) === event.key);
    case "release":
      return held.includes(event.key);
    case "mouse":
      return mouse === undefined
        ? !BUTTON_HELD.includes(event.action)
        : NEXT_ACTIONS[mouse.action].includes(event.action);
    default:
      return true;
  }
}

/** The hands after an event. */
export function handsAfter(hands: Hands, event: WorldEvent): Hands {
  const { releases, repeats, held, mouse } = hands;
  switch (event.kind) {
    case "key":
      if (!staysDown(hands, event.key) || held.includes(event.key)) return hands;
      return { releases, repeats, held: [...held, event.key], mouse };
    case "release":
      return { releases, repeats, held: held.filter((key) => key !== event.key), mouse };
    case "mouse":
      return { releases, repeats, held, mouse: event };
    default:
      return hands;
  }
}

/** Does a press of this key wait for a release? A turn of the wheel has none. */
export function staysDown({ releases }: Hands, key: KeyEvent): boolean {
  return releases && !key.startsWith("wheel-");
}

/** These events without those that a person could not have done, such as a release with no press. */
export function possiblePlay(start: Hands, events: readonly WorldEvent[]): readonly WorldEvent[] {
  let hands = start;
  return events.filter((event) => {
    if (!isPossible(hands, event)) return false;
    hands = handsAfter(hands, event);
    return true;
  });
}
