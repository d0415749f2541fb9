// What the search needs to know to play a world program.
import { singleSteps, type WorldEvent } from "../../world/event.ts";
import type { Program } from "../../world/program.ts";
import { startingWorld } from "../../world/simulate.ts";
import { isStopped, type step } from "../../world/step.ts";
import { NOTHING_HELD, type Held } from "../../world/trace/held.ts";
import { createPlayer } from "./player/player.ts";
import { holding } from "./player/possible.ts";
import { tidy, type Origin, type Script } from "./script.ts";
import { spendEffort, type Budget } from "./search/budget.ts";
import type { Dice } from "./search/dice.ts";
import type { State } from "./search/node.ts";
import type { SearchConfig } from "./search/types.ts";
import type { Case } from "./shrink/shrink.ts";

/** A play at one moment. The rules that make it fill it in, and nothing changes it afterwards. */
export interface PlayState<W> extends State {
  readonly origin: Origin<W>;
  readonly world: W;
  readonly held: Held;
  status: State["status"];
  /** For each `eventually`, how many ticks its deadline has been open. */
  waits: readonly (number | undefined)[];
  /** For each `sometimes`, 1 if it has held in this play. */
  marks: readonly number[];
}

/** How a play begins and goes on, and when it has found what is looked for. */
export interface Rules<W> {
  readonly begin: (origin: Origin<W>) => PlayState<W>;
  readonly step: (state: PlayState<W>, event: WorldEvent) => PlayState<W>;
}

export type PlayConfig<W> = SearchConfig<PlayState<W>, WorldEvent>;

/** Making a first world costs about as much as this many steps. */
const STEPS_PER_START = 8;
const SEEDS = 2 ** 31;

export function firstState<W>(origin: Origin<W>, world: W): PlayState<W> {
  return { origin, world, held: NOTHING_HELD, status: "playing", waits: [], marks: [] };
}

export function nextState<W>(
  program: Program<W>,
  state: PlayState<W>,
  event: WorldEvent,
  world: W,
): PlayState<W> {
  const { origin, waits, marks } = state;
  return {
    origin,
    world,
    held: holding(program, state.held, event),
    status: "playing",
    waits,
    marks,
  };
}

/** A search of a program's plays. The first `loyalty` starts have the given seed, and the rest any. */
export function searchOf<W>(
  program: Program<W>,
  rules: Rules<W>,
  {
    dice,
    budget,
    seed = 0,
    loyalty = 1,
    nextOrigin,
  }: {
    readonly dice: Dice;
    readonly budget: Budget;
    readonly seed?: number;
    readonly loyalty?: number;
    readonly nextOrigin?: (() => Origin<W>) | undefined;
  },
): PlayConfig<W> & {
  readonly player: ReturnType<typeof createPlayer<W>>;
  readonly lastOrigin: () => Origin<W>;
} {
  const isSeeded = program.onStart !== undefined;
  let [starts, origin]: [number, Origin<W>] = [0, { seed }];
  return {
    start() {
      spendEffort(budget, STEPS_PER_START);
      // Small seeds come first, since they are easier to read.
      const other = (): number => (starts < 1000 && seed === 0 ? starts : dice.below(SEEDS));
      origin = nextOrigin?.() ?? { seed: isSeeded && starts >= loyalty ? other() : seed };
      starts++;
      return rules.begin(origin);
    },
    lastOrigin: () => origin,
    hasOneStart: !isSeeded && nextOrigin === undefined,
    step: rules.step,
    dataOf: ({ world }) => world,
    player: createPlayer(program, dice, budget),
    dice,
    budget,
  };
}

/** Rules that look for a goal, and take each step with `step` or, bare, with `dispatch`. */
export function goalRules<W>(
  program: Program<W>,
  isGoal: (world: W) => boolean,
  takeStep: typeof step<W>,
): Rules<W> {
  function judged(state: PlayState<W>): PlayState<W> {
    if (isGoal(state.world)) state.status = "found";
    else if (isStopped(program, state.world)) state.status = "stopped";
    return state;
  }
  return {
    begin: (origin) => judged(firstState(origin, startingWorld(program, origin))),
    step: (state, event) =>
      judged(nextState(program, state, event, takeStep(program, state.world, event))),
  };
}

/** The script as far as its goal, if it gets there. */
export function reach<W>(rules: Rules<W>, { origin, events }: Script<W>): Case<W, W> | undefined {
  let [state, steps] = [rules.begin(origin), 0];
  for (const event of singleSteps(events)) {
    if (state.status !== "playing") break;
    state = rules.step(state, event);
    steps++;
  }
  return state.status === "found"
    ? { origin, events: tidy(events, steps), proof: state.world }
    : undefined;
}
