import type { Program, WorldEvent } from "big-bang-ts";
import { CheckFailure, checkProgram, type CheckOptions } from "../../src/tools/testing/index.ts";

/** The failure that checking this program must end in. */
export function failureOf<W>(program: Program<W>, options?: CheckOptions<W>): CheckFailure<W> {
  try {
    checkProgram(program, options);
  } catch (thrown) {
    if (thrown instanceof CheckFailure) return thrown;
    throw thrown;
  }
  throw new Error("The check passed, and should have failed");
}

/** Does every release follow its press, and every drag and button-up its button-down? */
export function isHumanPlay(events: readonly WorldEvent[], keyRepeat = true): boolean {
  const down = new Set<string>();
  return events.every((event) => {
    if (event.kind === "key") return (keyRepeat || !down.has(event.key)) && !!down.add(event.key);
    if (event.kind === "release") return down.delete(event.key);
    if (event.kind !== "mouse") return true;
    if (event.action === "button-down") return !down.has("button") && !!down.add("button");
    if (event.action === "button-up") return down.delete("button");
    return down.has("button") === (event.action === "drag");
  });
}
