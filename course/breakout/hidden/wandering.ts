import { makeSeed, withRandom, type Random } from "big-bang-ts";
import { rally, type Court } from "../player/court.ts";
import type { Flight } from "../player/flight.ts";
import type { Rally, Stroke } from "../player/rally.ts";

const MOST_WALKS = 300;
const RALLIES_PER_WALK = 5;

/** Goes back to rallies already played, plays on from them at random, and yields the ball's runs. */
export async function* wander(played: Court, budget: () => number): AsyncGenerator<Rally["runs"]> {
  const court: Court = { ...played, rallies: [], crashes: [], effort: 0 };
  const landings = played.rallies
    .map(({ landing }) => landing)
    .filter(({ frame }) => frame.labeled("brick").length > 1)
    .sort((a, b) => b.frame.labeled("brick").length - a.frame.labeled("brick").length);
  for (let walk = 0; walk < MOST_WALKS && court.effort < budget(); walk += 1) {
    const [[place, strokes]] = withRandom(makeSeed(walk), (random) => {
      // Seams between bricks are commonest in a full wall, and bare sides in a ragged one.
      const share = random.real(0, walk % 2 === 0 ? 0.4 : 1);
      return [share, Array.from({ length: RALLIES_PER_WALK }, () => anyStroke(random))] as const;
    });
    let flight: Flight | undefined = landings[Math.floor(place * landings.length)];
    for (const stroke of strokes) {
      if (flight?.kind !== "landing") break;
      const next: Rally | undefined = await rally(court, flight, stroke);
      yield next?.runs ?? [];
      flight = next?.end;
    }
  }
}

function anyStroke(random: Random): Stroke {
  if (random.int(1, 8) === 1) return { kind: "dodge" }; // a new ball takes a new path
  return random.int(1, 2) === 1
    ? { kind: "lunge", delay: random.int(1, 5) }
    : { kind: "catch", offset: random.real(-0.45, 0.45) };
}
