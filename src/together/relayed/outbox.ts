// A mouse or a wheel can report a thousand times a second, which is more than a relay takes.
import type { Input } from "../../world/players/event.ts";
import { heldAfter, NOTHING_HELD, staysDown } from "../../world/trace/held.ts";

/** The least time between two moves of the mouse, and between two repeats, in milliseconds. */
const MOVE_GAP = 33;
const REPEAT_GAP = 10;

/**
 * Passes inputs on, in order. Of moves that come close together it sends the last, and of repeats
 * the first. Every other input is sent at once.
 */
export function createOutbox(send: (input: Input) => void): (input: Input) => void {
  let held = NOTHING_HELD;
  let move: Input | undefined;
  let isResting = false;
  let repeatedAt = -Infinity;

  function sendMove(): void {
    if (move !== undefined) send(move);
    move = undefined;
  }

  function sendMoveAndRest(): void {
    isResting = move !== undefined;
    if (isResting) setTimeout(sendMoveAndRest, MOVE_GAP);
    sendMove();
  }

  return (input) => {
    if (input.kind === "mouse" && (input.action === "move" || input.action === "drag")) {
      move = input;
      if (!isResting) sendMoveAndRest();
      return;
    }
    if (input.kind === "key" && (held.keys.includes(input.key) || !staysDown(input.key))) {
      if (performance.now() - repeatedAt < REPEAT_GAP) return;
      repeatedAt = performance.now();
    } else sendMove();
    held = heldAfter(held, input);
    send(input);
  };
}
