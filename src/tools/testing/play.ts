// What the search needs to know to play a world program.
import { dispatch } from "../../world/dispatch.ts";
import { singleSteps, type WorldEvent } from "../../world/event.ts";
import type { KeyEvent } from "../../world/keys.ts";
import type { Player, SharedEvent } from "../../world/players/event.ts";
import { isShared, seenBy, type AnyProgram } from "../../world/players/program.ts";
import { NOBODY, type Roster } from "../../world/players/roster.ts";
import { dispatchAny, stepAny } from "../../world/players/step.ts";
import { startingWorld } from "../../world/simulate.ts";
import { isStopped, step } from "../../world/step.ts";
import { NOTHING_HELD, type Held } from "../../world/trace/held.ts";
import { createKeyboard } from "./player/keyboard.ts";
import { createMover, type Situation } from "./player/mover.ts";
import { holding, rosterHolding } from "./player/possible.ts";
import { createSharedMover } from "./player/shared-mover.ts";
import { tidy, type Origin, type Script } from "./script.ts";
import { spendEffort, type Budget } from "./search/budget.ts";
import type { Dice } from "./search/dice.ts";
import type { State } from "./search/node.ts";
import type { Mover, SearchConfig } from "./search/types.ts";
import type { Case } from "./shrink/shrink.ts";

/** A play at one moment. The rules that make it fill it in, and nothing changes it afterwards. */
export interface PlayState<W> extends State {
  readonly origin: Origin<W>;
  readonly world: W;
  /** What the player holds down, in a game for one. In a game for several, the roster says. */
  readonly held: Held;
  readonly roster: Roster;
  status: State["status"];
  /** For each `eventually`, how many ticks its deadline has been open. */
  waits: readonly (number | undefined)[];
  /** For each `sometimes`, 1 if it has held in this play. */
  marks: readonly number[];
}

/** How a play begins and goes on, and when it has found what is looked for. */
export interface Rules<W> {
  readonly begin: (origin: Origin<W>) => PlayState<W>;
  readonly step: (state: PlayState<W>, event: SharedEvent) => PlayState<W>;
}

export type PlayConfig<W> = SearchConfig<PlayState<W>, SharedEvent>;

/** Making a first world costs about as much as this many steps. */
const STEPS_PER_START = 8;
const SEEDS = 2 ** 31;

export function firstState<W>(origin: Origin<W>, world: W): PlayState<W> {
  return {
    origin,
    world,
    held: NOTHING_HELD,
    roster: NOBODY,
    status: "playing",
    waits: [],
    marks: [],
  };
}

export function nextState<W>(
  program: AnyProgram<W>,
  state: PlayState<W>,
  event: SharedEvent,
  world: W,
): PlayState<W> {
  const { origin, held, roster, waits, marks } = state;
  const isNamed = "player" in event;
  return {
    origin,
    world,
    held: isNamed ? held : holding(program, held, event),
    roster: isNamed ? rosterHolding(program, roster, event) : roster,
    status: "playing",
    waits,
    marks,
  };
}

/** A search of a program's plays. The first `loyalty` starts have the given seed, and the rest any. */
export function searchOf<W>(
  program: AnyProgram<W>,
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
  readonly knownKeys: readonly KeyEvent[];
  readonly lastOrigin: () => Origin<W>;
} {
  const isSeeded = program.onStart !== undefined;
  const keyboard = createKeyboard(seenBy(program), dice);
  const moverFor = (player: Player): Mover<Situation<W>, WorldEvent> =>
    createMover(seenBy(program, player), dice, budget, keyboard);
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
    // A mover for one player is handed back only the events that it made.
    mover: isShared(program)
      ? createSharedMover(program, dice, moverFor)
      : (moverFor(1) as PlayConfig<W>["mover"]),
    knownKeys: keyboard.known,
    dice,
    budget,
  };
}

/** Gives the world after an event of the kind that one program takes. */
export type TakeStep<W> = (world: W, event: SharedEvent) => W;

/** A program's `step`. One player's events go straight to the engine, since a search takes millions. */
export function stepOf<W>(program: AnyProgram<W>): TakeStep<W> {
  return isShared(program)
    ? (world, event) => stepAny(program, world, event)
    : (world, event) => step(program, world, event as WorldEvent);
}

/** Like `stepOf`, with no checks and no freezing. */
export function dispatchOf<W>(program: AnyProgram<W>): TakeStep<W> {
  return isShared(program)
    ? (world, event) => dispatchAny(program, world, event)
    : (world, event) => dispatch(program, world, event as WorldEvent);
}

/** Rules that look for a goal. */
export function goalRules<W>(
  program: AnyProgram<W>,
  isGoal: (world: W) => boolean,
  takeStep: TakeStep<W>,
): Rules<W> {
  const common = seenBy(program);
  function judged(state: PlayState<W>): PlayState<W> {
    if (isGoal(state.world)) state.status = "found";
    else if (isStopped(common, state.world)) state.status = "stopped";
    return state;
  }
  return {
    begin: (origin) => judged(firstState(origin, startingWorld(common, origin))),
    step: (state, event) => judged(nextState(program, state, event, takeStep(state.world, event))),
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
