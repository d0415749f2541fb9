// In most games any cut changes all that follows, so cutting hardly shortens a long play. But it can be made
// again a rung at a time, with each rung cut down before anything follows it.
import type { SharedEvent } from "../../../world/players/event.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import { DEFAULT_TICKS_PER_SECOND } from "../../../world/program.ts";
import type { PlayState, Rules } from "../play.ts";
import { mendedPlay } from "../player/possible.ts";
import type { Script } from "../script.ts";
import { spendEffort, spendReading, spendStep, type Budget } from "../search/budget.ts";
import { createDice } from "../search/dice.ts";
import type { Features } from "../search/features.ts";
import { eventsOf, type History } from "../search/node.ts";
import { actsFrom, beatOf, lesserActs, type Act } from "./acts.ts";
import { ladderOf, type Ladder } from "./ladder.ts";

/** A moment in a new play. */
interface Rung<W> {
  readonly state: PlayState<W>;
  readonly features: Features;
  readonly history: History<SharedEvent> | undefined;
  readonly events: number;
  /** How far up the ladder it is, less the price of its events. */
  readonly height: number;
}

/** The highest rung that some acts reach, and as many of them as it takes. */
interface Ascent<W> {
  readonly top: Rung<W>;
  readonly acts: readonly Act[];
}

/** All the old play's events together cost this part of the ladder, and its end is worth this many ladders. */
const [PRICE_OF_OLD_PLAY, WORTH_OF_END] = [0.3, 1000];
/** A rung is a new record if it is higher by the price of this many events. */
const LEAST_LEAD = 3;
/** The top rung may be a dead end, so one more below it is in play after each so many tries with no record. */
const TRIES_PER_RUNG = 32;
const MOST_RUNGS = 400;

/** Another play that ends as this one does, in a state that `rules` mark "found", if the budget is enough. */
export function climbAgain<W>(
  program: AnyProgram<W>,
  rules: Rules<W>,
  script: Script<W>,
  budget: Budget,
): Script<W> | undefined {
  const { origin, events } = script;
  const ladder = ladderOf(rules, script);
  if (ladder === undefined) return undefined;
  const dice = createDice(events.length + budget.left);
  const price = PRICE_OF_OLD_PLAY / events.length;
  const someActs = actsFrom(events, dice);
  const ascend = climberOf(program, rules, ladder, price, budget);
  const state = rules.begin(origin);
  /** Lowest first. */
  const rungs: Rung<W>[] = [
    { state, features: ladder.read(state.world), history: undefined, events: 0, height: 0 },
  ];

  function cutDown(from: Rung<W>, ascent: Ascent<W>): Ascent<W> {
    let best = ascent;
    for (let at = ascent.acts.length - 1; at >= 0; at--) {
      const { top, acts } = best;
      for (const lesser of acts.slice(at, at + 1).flatMap(lesserActs)) {
        const tried = ascend(from, acts.toSpliced(at, 1, ...lesser));
        if (tried.top.height <= top.height) continue;
        best = tried;
        break;
      }
    }
    return best;
  }

  for (let misses = 0; budget.left > 0; misses++) {
    spendEffort(budget, 1);
    const inPlay = Math.min(rungs.length, 1 + Math.floor(misses / TRIES_PER_RUNG));
    const from = rungs.at(-1 - dice.mostlySmall(inPlay)) as Rung<W>;
    const [ascent, record] = [ascend(from, someActs()), rungs.at(-1)?.height ?? 0];
    const { top } = ascent.top.height > record ? cutDown(from, ascent) : ascent;
    if (top === from || top.events >= events.length) continue;
    if (top.state.status === "found") return { origin, events: eventsOf(top.history) };
    if (top.height > record + LEAST_LEAD * price) misses = 0;
    const below = rungs.findLastIndex(({ height }) => height < top.height);
    rungs.splice(below + 1, Number(rungs[below + 1]?.height === top.height), top);
    if (rungs.length > MOST_RUNGS) rungs.splice(1 + dice.below(MOST_RUNGS / 2), 1);
  }
  return undefined;
}

/** Gives a function that plays acts from a rung, as far as the first of them that leads higher. */
function climberOf<W>(
  program: AnyProgram<W>,
  rules: Rules<W>,
  ladder: Ladder,
  price: number,
  budget: Budget,
): (from: Rung<W>, acts: readonly Act[]) => Ascent<W> {
  const beat = beatOf(program.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND);

  function after(from: Rung<W>, move: readonly SharedEvent[]): Rung<W> {
    if (from.state.status !== "playing" || move.length === 0) return from;
    let { state } = from;
    for (const event of move) {
      spendStep(budget);
      if (state.status === "playing") state = rules.step(state, event);
    }
    const features = ladder.read(state.world);
    spendReading(budget, features.partsRead, features.values.length);
    const events = move === beat ? Number(from.history?.move !== beat) : move.length;
    const gain = {
      playing: ladder.gainOf(from.features, features),
      found: WORTH_OF_END,
      stopped: -Infinity,
    }[state.status];
    return {
      state,
      features,
      history: { move, before: from.history },
      events: from.events + events,
      height: from.height + gain - price * events,
    };
  }

  return (from, acts) => {
    let [top, rung] = [from, from];
    for (const [at, { inputs, beats }] of acts.entries()) {
      for (let waited = 0; waited <= beats; waited++) {
        rung = after(rung, waited === 0 ? mendedPlay(program, inputs, rung.state) : beat);
        if (rung.height > top.height) top = rung;
      }
      if (top !== from) return { top, acts: acts.slice(0, at + 1) };
    }
    return { top, acts };
  };
}
