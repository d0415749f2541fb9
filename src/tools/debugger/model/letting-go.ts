import { mouse, release, type WorldEvent } from "../../../world/event.ts";
import type { KeyEvent } from "../../../world/keys.ts";
import type { Script } from "./script.ts";

/**
 * The events that let go of whatever is held at the end of a script. Whoever plays on from there is
 * no longer holding it, and without these the paddle would slide for ever.
 */
export function lettingGo(script: Script): readonly WorldEvent[] {
  const keys = new Set<KeyEvent>();
  let buttonUp: WorldEvent | undefined;
  for (const event of script.eventsUpTo(script.length())) {
    if (event.kind === "key" && !event.key.startsWith("wheel-")) keys.add(event.key);
    if (event.kind === "release") keys.delete(event.key);
    if (event.kind !== "mouse") continue;
    if (event.action === "button-up") buttonUp = undefined;
    if (event.action === "button-down" || event.action === "drag") {
      buttonUp = mouse(event.x, event.y, "button-up");
    }
  }
  return [...[...keys].map(release), ...(buttonUp === undefined ? [] : [buttonUp])];
}
