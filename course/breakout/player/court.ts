import { Failure, type Frame } from "big-bang-ts/course";
import type { Flight, Landing } from "./flight.ts";
import type { Hands } from "./hands.ts";
import { playRally, type Rally, type Stroke } from "./rally.ts";

/** All that has been seen of one submission. The player adds to it, and the checks read it. */
export interface Court {
  readonly hands: Hands;
  readonly rallies: Rally[];
  /** The first flight of each game. */
  readonly openings: Flight[];
  readonly crashes: Failure[];
  /** The ticks played so far, a crowded scene counting for more. It stands in for a clock. */
  effort: number;
}

/** After this many, more play would only crash again. */
const MOST_CRASHES = 6;

/** Plays a rally and notes it. There is none if the game crashes. */
export async function rally(
  court: Court,
  landing: Landing,
  stroke: Stroke,
): Promise<Rally | undefined> {
  if (court.crashes.length >= MOST_CRASHES) return undefined;
  const played = await surviving(court, playRally(landing, court.hands, stroke));
  if (played === undefined) return undefined;
  court.rallies.push(played);
  court.effort += effortBetween(landing.frame, played.end.frame);
  return played;
}

/** Notes a crash, so that it costs the item about crashes and not every item. */
export async function surviving<T>(
  court: Pick<Court, "crashes">,
  play: Promise<T>,
): Promise<T | undefined> {
  try {
    return await play;
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    court.crashes.push(thrown);
    return undefined;
  }
}

/** Every way in which a flight has ended. */
export function flightsOf({ openings, rallies }: Court): readonly Flight[] {
  return [...openings, ...rallies.map(({ end }) => end)];
}

/** Are balls lost through no fault of the player's: out of the screen, or through the paddle? */
export function losesBalls(court: Court): boolean {
  const through = court.rallies.filter((one) => one.paddleWas === "under" && !one.isReturned);
  return through.length > 1 || flightsOf(court).some(({ escape }) => escape !== undefined);
}

/** Did a paddle that moves get to fewer than half of the balls that came down? */
export function isOutrun({ hands, rallies }: Court): boolean {
  const unreached = rallies.filter((one) => one.paddleWas !== "under" && !one.isReturned);
  return hands.topSpeed > 0 && unreached.length > rallies.length / 2;
}

function effortBetween(from: Frame, to: Frame): number {
  return Math.max(1, to.tick - from.tick) * (1 + from.labeled("brick").length / 100);
}
