import { join, type Player, type SharedEvent } from "../world/players/event.ts";
import { hasStarted, lettingGo, NOBODY, rosterAfter, type Seats } from "../world/players/roster.ts";

/**
 * What has to happen before one page can play on after these events: everybody lets go of what they
 * were holding, and if the clock has not started, enough players join for it to start.
 */
export function eventsToPlayOn(past: readonly SharedEvent[], seats: Seats): readonly SharedEvent[] {
  const roster = past.reduce(rosterAfter, NOBODY);
  const missing = hasStarted(roster, seats) ? 0 : seats.min - roster.present.size;
  return [
    ...[...roster.present.keys()].flatMap((player) => lettingGo(roster, player)),
    ...joins(roster.next, missing),
  ];
}

/** The joins that begin a new game with as many players as there are after these events. */
export function sameCompany(past: readonly SharedEvent[]): readonly SharedEvent[] {
  return joins(1, past.reduce(rosterAfter, NOBODY).present.size);
}

function joins(first: Player, count: number): readonly SharedEvent[] {
  return Array.from({ length: count }, (_, index) => join(first + index));
}
