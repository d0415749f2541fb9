// The passes that make do with fewer players. Mending gives those who remain their new numbers.
import type { SharedEvent } from "../../../world/players/event.ts";
import type { Shrinking } from "./shrink.ts";

/** Trying every pair of players is affordable only among this many. */
const MOST_MERGED = 12;

/** Tries doing without each player, the last first, so that the others keep their numbers. */
export function dropPlayers<W>({ best, attempt, isSpent }: Shrinking<W>): void {
  for (let player = countJoins(best().events); player > 0 && !isSpent(); player--) {
    attempt(best().events.filter((event) => !("player" in event && event.player === player)));
  }
}

/** Tries having an earlier player stay, and do what a later one did. */
export function mergePlayers<W>({ best, attempt }: Shrinking<W>): void {
  for (let later = Math.min(MOST_MERGED, countJoins(best().events)); later > 1; later--) {
    for (let earlier = 1; earlier < later; earlier++) {
      const merged = best()
        .events.filter((event) => event.kind !== "leave" || event.player !== earlier)
        .map((event) =>
          event.kind !== "join" && "player" in event && event.player === later
            ? { ...event, player: earlier }
            : event,
        );
      if (attempt(merged)) break;
    }
  }
}

/** Tries having someone else leave, who may have fewer keys to let go of first. */
export function swapLeavers<W>({ best, attempt, isSpent }: Shrinking<W>): void {
  for (let index = 0; index < best().events.length && !isSpent(); index++) {
    const { events } = best();
    const leaver = events[index];
    if (leaver?.kind !== "leave") continue;
    const lastKept = events.findLastIndex(
      (event, at) => at < index && !(event.kind === "by" && event.player === leaver.player),
    );
    if (lastKept === index - 1) continue;
    const [head, tail] = [events.slice(0, lastKept + 1), events.slice(index + 1)];
    for (let player = Math.min(MOST_MERGED, countJoins(head)); player > 0; player--) {
      if (player !== leaver.player && attempt([...head, { ...leaver, player }, ...tail])) break;
    }
  }
}

function countJoins(events: readonly SharedEvent[]): number {
  return events.filter(({ kind }) => kind === "join").length;
}
