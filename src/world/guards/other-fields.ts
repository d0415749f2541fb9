// What to say about a field that no program has. The playground's editor says the same.
import { didYouMean, nearestName } from "../../messages/nearest-name.ts";
import type { Program } from "../program.ts";

/** What Racket's big-bang has and a program here does not, and what to do instead. */
const RACKET_HABITS: readonly (readonly [RegExp, string])[] = [
  [
    /^stop.?with$/i,
    "In place of Racket's stop-with, return the last world, and let stopWhen say that it is the last.",
  ],
  [
    /^(on.?receive|on.?msg|register|port|make.?package)$/i,
    "Racket uses that to talk to a universe. Here, playTogether needs no messages.",
  ],
  [/^on.?pad$/i, "In place of Racket's on-pad, use onKey, and list the keys in controls."],
  [/^record\??$/i, "In place of Racket's record?, save a trace in the debugger, and leave it out."],
  [/^(close.?on.?stop|display.?mode)$/i, "Racket uses that for its window: leave it out."],
];

/** Names from other libraries, for which the nearest spelling is the wrong field. */
const OTHER_NAMES: readonly (readonly [RegExp, keyof Program<unknown>])[] = [
  [/click|mouse|pointer|touch/i, "onMouse"],
  [/keyup/i, "onRelease"],
  [/keydown|keypress/i, "onKey"],
  [/rate$|fps|speed/i, "ticksPerSecond"],
  [/^(width|height)$/i, "size"],
  [/^(init|world|state)/i, "initial"],
  [/^(render|view|on.?(re)?draw)/i, "toDraw"],
  [/^last.?picture$/i, "lastScene"],
];

/** What to do in place of something of Racket's, if this is its name. */
export function racketHabit(name: string): string | undefined {
  return RACKET_HABITS.find(([pattern]) => pattern.test(name))?.[1];
}

/** The end of the message that a program has no such field. */
export function adviceOnField(given: string, fields: readonly string[]): string {
  if (/^(players|onJoin|onLeave)$/.test(given))
    return ". For several players, use playTogether. Its program needs players: { min: 2, max: 2 }.";
  const habit = racketHabit(given);
  if (habit !== undefined) return `. ${habit}`;
  const meant = OTHER_NAMES.find(([pattern]) => pattern.test(given))?.[1];
  return didYouMean(meant ?? nearestName(given, fields)) || `. It may have ${fields.join(", ")}.`;
}
