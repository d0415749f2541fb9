// Whether a play that was recorded with other code can be gone through with this program.
import { showCount } from "../../../messages/counts.ts";
import { stepsIn } from "../../../world/event.ts";
import { isPlayerEvent, type SharedEvent } from "../../../world/players/event.ts";
import { expectAnyProgram } from "../../../world/players/expect.ts";
import { isShared, type AnyProgram } from "../../../world/players/program.ts";
import { hasRoom, hasStarted, NOBODY, rosterAfter } from "../../../world/players/roster.ts";
import type { Seats } from "../../../world/players/roster.ts";
import type { AnyTrace } from "../../../world/trace/trace.ts";
import type { Bookmark } from "./playback.ts";

/** Why this trace is for the other kind of program, if it is. */
export function otherKind(program: AnyProgram<unknown>, { events }: AnyTrace): string | undefined {
  const isOfSeveral = events.some(isPlayerEvent);
  if (events.length === 0 || isOfSeveral === isShared(program)) return undefined;
  return isOfSeveral
    ? "it is a trace of a game for several players, and this program is for one"
    : "it is a trace of a game for one player, and this program is for several";
}

/** The same place after an edit, or the last before it that the new `players` allow. */
export function fitted(program: AnyProgram<unknown>, bookmark: Bookmark): Bookmark {
  const { trace } = bookmark;
  if (!isWellFormed(program)) return bookmark; // the play is kept until the program is mended
  if (otherKind(program, trace) !== undefined) {
    const kind = isShared(program) ? "several players" : "one player";
    const note = `The program is now for ${kind}, so this is a new game.`;
    return { trace: { seed: trace.seed, events: [] }, isPlaying: true, note };
  }
  const count = isShared(program) ? countAllowed(trace.events, program.players) : Infinity;
  if (count >= trace.events.length) return bookmark;
  const events = trace.events.slice(0, count);
  const steps = events.reduce((sum, event) => sum + stepsIn(event), 0);
  const note = `The play is kept up to step ${showCount(steps)}. After that, it had too few or too many players for this code.`;
  return { ...bookmark, trace: { ...trace, events, checksums: [] }, note };
}

/** How many events come before a join with no room for it, or a tick with too few to start. */
function countAllowed(events: readonly SharedEvent[], seats: Seats): number {
  let roster = NOBODY;
  for (const [index, event] of events.entries()) {
    if (event.kind === "join" && !hasRoom(roster, seats)) return index;
    if (event.kind === "tick" && !hasStarted(roster, seats)) return index;
    if (event.kind !== "by") roster = rosterAfter(roster, event);
  }
  return events.length;
}

function isWellFormed(program: unknown): boolean {
  try {
    expectAnyProgram("debug", program);
    return true;
  } catch {
    return false;
  }
}
