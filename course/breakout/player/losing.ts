import { rally, type Court } from "./court.ts";
import type { Flight } from "./flight.ts";
import type { Rally } from "./rally.ts";
import { livesOf } from "./sight.ts";

/** The most lives that a game may have, if its scene does not show them. */
const MOST_LIVES = 100;
const MOST_RETURNS = 40;

/** Keeps the paddle out of the ball's way until the game ends, or plainly will not. */
export async function dodgeAll(court: Court, first: Flight): Promise<readonly Rally[]> {
  const shown = livesOf(first.frame);
  const mostMisses = shown > 1 ? 2 * shown + 4 : MOST_LIVES + 1;
  const rallies: Rally[] = [];
  let flight = first;
  while (flight.kind === "landing") {
    const played = await rally(court, flight, { kind: "dodge" });
    if (played === undefined) break;
    rallies.push(played);
    const misses = rallies.filter(isMiss).length;
    if (misses >= mostMisses || rallies.length - misses >= MOST_RETURNS) break;
    flight = played.end;
  }
  return rallies;
}

/** Did the ball get past the paddle, or come back with no help from it? */
export function isMiss({ isReturned, paddleWas }: Rally): boolean {
  return !isReturned || paddleWas === "away";
}
