import { Failure, type Submission } from "big-bang-ts/course";
import { flightsOf, type Court } from "../player/court.ts";
import { runsIn, turnsIn, type Move } from "../player/moves.ts";
import { ticksUpTo } from "../player/sight.ts";
import { firstWith, study, type Study } from "../player/study.ts";

/** The note for a rule that was never broken, but never put to the test either. */
export function untested(what: string): string {
  return `No play got as far as ${what}, so this is given on trust.`;
}

/** The failure of an item that something else keeps from being checked. */
export function blocked({ crashes }: Court, why: string): Failure {
  const [crash] = crashes;
  return crash ?? new Failure(`This cannot be checked, since ${why}. Mend the other items first.`);
}

/** The study of a game whose ball flies and bounces. Without that, "never" would be free marks. */
export async function liveStudy(
  submission: Submission,
  ...labels: readonly string[]
): Promise<Study> {
  for (const name of labels) await firstWith(submission, name);
  const studied = await study(submission);
  if (runsOf(studied.court).some((run) => turnsIn(run).length > 0)) return studied;
  const hasFlown = flightsOf(studied.court).some(({ kind }) => kind !== "unserved");
  throw blocked(studied.court, hasFlown ? "the ball never bounced" : "the ball never moved");
}

export function runsOf(court: Court): readonly (readonly Move[])[] {
  const openings = court.openings.flatMap(({ frame }) => runsIn(ticksUpTo(frame, 0)));
  return [...openings, ...court.rallies.flatMap(({ runs }) => runs)];
}
