// A lock that opens on 21 keys, and starts again on a wrong one. Its world is what has been typed so far.
import { text, type KeyEvent } from "big-bang-ts";
import { DRAWS, THROWS, type Subject } from "../format.ts";

const PASSWORD = "Open sesame, 7 times!";

export const FAULTS = {
  "Escape is typed into the lock": "only the password's start is kept",
  "a crash on the 21st key": THROWS,
  "toDraw runs out of dots after 16 keys": DRAWS,
} as const;

type Fault = keyof typeof FAULTS;

export function make(fault?: Fault): Subject<string> {
  function onKey(typed: string, key: KeyEvent): string {
    if (key === "escape" && fault === "Escape is typed into the lock") return typed + key;
    if (key !== PASSWORD[typed.length]) return "";
    if (typed + key === PASSWORD && fault === "a crash on the 21st key")
      throw new Error("The door is missing");
    return typed + key;
  }

  const room = fault === "toDraw runs out of dots after 16 keys" ? 16 : PASSWORD.length;
  return {
    program: {
      initial: "",
      onKey,
      toDraw: (typed) => text(typed + ".".repeat(room - typed.length), 16, "black"),
      stopWhen: (typed) => typed === PASSWORD,
    },
    properties: {
      always: { "only the password's start is kept": (typed) => PASSWORD.startsWith(typed) },
    },
  };
}
