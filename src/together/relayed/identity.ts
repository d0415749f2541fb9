import { wrongArgument } from "../../messages/arguments.ts";
import { checksumOf, hashOfText } from "../../values/checksum.ts";
import type { SharedProgram } from "../../world/players/program.ts";
import { DEFAULT_TICKS_PER_SECOND } from "../../world/program.ts";
import { MOST_TICKS_PER_SECOND, type Hello } from "./protocol.ts";

/** All that a relay knows of a program. Pages share a room only if they agree on all of it. */
export type Identity = Pick<Hello, "program" | "players" | "rate">;

/**
 * `code` stands for the whole source, where a tool knows it. It replaces the handlers' texts, which
 * omit their helpers, and which a build shortens.
 */
export function identityOf<W>(program: SharedProgram<W>, code = ""): Identity {
  const { name, players, initial, onTick, ticksPerSecond = DEFAULT_TICKS_PER_SECOND } = program;
  const rate = onTick === undefined ? 0 : ticksPerSecond;
  if (rate > MOST_TICKS_PER_SECOND) {
    const expected = `at most ${MOST_TICKS_PER_SECOND}, through a relay,`;
    throw wrongArgument("playTogether", expected, "ticksPerSecond", rate);
  }
  const handlers = Object.entries(program)
    .filter(([, value]) => typeof value === "function")
    // Browsers space the text of a built-in function differently, and editors end lines so.
    .map(([field, handler]) => field + (code || String(handler).replace(/\s/g, "")))
    .sort();
  const text = JSON.stringify([name, checksumOf(initial), handlers]);
  const halves = [1, 2].map((tag) => hashOfText(tag, text).toString(16).padStart(8, "0"));
  return { program: halves.join(""), players: { min: players.min, max: players.max }, rate };
}
