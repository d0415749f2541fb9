import { EVENT_KINDS, type Source } from "../../../world/event-kinds.ts";
import { TICK, type WorldEvent } from "../../../world/event.ts";
import { DEFAULT_TICKS_PER_SECOND, type Program } from "../../../world/program.ts";
import { savedTextOf } from "../../../world/scene.ts";
import type { Held } from "../../../world/trace/held.ts";
import { spendShapes, type Budget } from "../search/budget.ts";
import { weighted, type Dice } from "../search/dice.ts";
import type { Mover } from "../search/types.ts";
import type { Keyboard } from "./keyboard.ts";
import { pointerStyle } from "./pointer.ts";
import { possiblePlay } from "./possible.ts";
import { createTargetFinder, type Targets } from "./targets.ts";

/** What one player needs to know of a play. */
export interface Situation<W> {
  readonly world: W;
  readonly held: Held;
}

/** One source of input: how much it is used, and a style of using it. */
interface Input<W> {
  readonly weight: number;
  readonly newStyle: (isPlain?: boolean) => (situation: Situation<W>) => WorldEvent[];
}

/** The most ticks between two inputs, in each style. */
const TEMPOS = [0, 1, 2, 4, 8, 16, 32, 48];
const PLAIN_TEMPOS = [4, 8, 16];
/** The seconds that a person takes over a move. */
const PACES = [0.1, 0.2, 0.3, 0.5];
/** A paced move has at most this many inputs, and a faster clock than this does not make it longer. */
const [MOST_AT_ONCE, FASTEST_CLOCK] = [8, 60];
/** With more keys than this, only some are tried in each world. */
const FEW_MOVES = 12;
/** Drawing is dear, so the mouse aims at the scene that it saw last until this many steps a shape have passed. */
const STEPS_PER_SHAPE = 2;

/** Where the events that a program handles come from. */
export function sourcesOf<W>(program: Program<W>): ReadonlySet<Source> {
  const kinds = Object.values(EVENT_KINDS).filter(({ handler }) => program[handler] !== undefined);
  // The only files to hand are those that the program saves.
  return new Set(
    kinds
      .map(({ source }) => source)
      .filter((source) => source !== "file" || program.toSave !== undefined),
  );
}

/** Does at random what a person could do with this program's handlers. */
export function createMover<W>(
  program: Program<W>,
  dice: Dice,
  budget: Budget,
  keyboard: Keyboard,
): Mover<Situation<W>, WorldEvent> {
  const sources = sourcesOf(program);
  const findTargets = createTargetFinder(program, (shapes) => spendShapes(budget, shapes));
  let seen: { readonly targets: Targets; readonly until: number } | undefined;

  function targetsIn(world: W): Targets {
    if (seen !== undefined && budget.steps < seen.until) return seen.targets;
    const targets = findTargets(world);
    seen = { targets, until: budget.steps + targets.scene.parts * STEPS_PER_SHAPE };
    return targets;
  }

  // Each kind of event names its source, so a kind with a new source does not compile without a row here.
  const INPUTS: Record<Exclude<Source, "clock">, Input<W>> = {
    keyboard: {
      weight: 1,
      newStyle(isPlain) {
        const type = keyboard.newStyle(isPlain);
        return ({ world, held }) => type(world, held);
      },
    },
    mouse: {
      weight: 1,
      newStyle(isPlain) {
        const point = pointerStyle(dice, isPlain);
        return ({ world, held }) => point(world, held, targetsIn(world));
      },
    },
    file: {
      weight: 0.03,
      newStyle:
        () =>
        ({ world }) => [{ kind: "load", text: savedTextOf(program, world) }],
    },
  };
  const inputs = [...sources].flatMap((source) => (source === "clock" ? [] : [INPUTS[source]]));

  function newStyle(isPlain = false): (situation: Situation<W>) => readonly WorldEvent[] {
    const styles = inputs.map(({ weight, newStyle }) => ({
      act: newStyle(isPlain),
      weight: isPlain ? weight : weight * dice.oneOf([0.05, 1, 1]),
    }));
    const tempo = sources.has("clock")
      ? dice.oneOf(isPlain ? PLAIN_TEMPOS : TEMPOS) || Number(inputs.length === 0)
      : 0;
    const eagerness = tempo === 0 || isPlain ? 1 : dice.oneOf([0.2, 0.6, 0.9, 0.9]);
    return (situation) => {
      const style =
        styles.length === 1 ? styles[0] : weighted(dice, styles, ({ weight }) => weight);
      const events = style !== undefined && dice.chance(eagerness) ? style.act(situation) : [];
      if (tempo === 0) return events;
      for (let wait = dice.below(tempo + 1) || Number(events.length === 0); wait > 0; wait--)
        events.push(TICK);
      return events;
    };
  }

  function newPace(scale: number): (move: readonly WorldEvent[]) => readonly WorldEvent[] {
    if (!sources.has("clock")) return (move) => move;
    const { ticksPerSecond = DEFAULT_TICKS_PER_SECOND } = program;
    const ticks = Math.ceil(Math.min(FASTEST_CLOCK, ticksPerSecond) * dice.oneOf(PACES) * scale);
    const wait = Array<WorldEvent>(ticks).fill(TICK);
    return (move) =>
      wait.toSpliced(
        dice.below(ticks),
        0,
        ...move.filter(({ kind }) => kind !== "tick").slice(0, MOST_AT_ONCE),
      );
  }

  function everyMove(situation: Situation<W>): readonly (readonly WorldEvent[])[] {
    const keys =
      sources.has("keyboard") && keyboard.known.length <= FEW_MOVES ? keyboard.known : [];
    const taps = keys.map((key) => keyboard.tap(situation.held, key));
    if (keys.length > 0 && !sources.has("mouse")) return taps;
    return [...taps, ...Array.from({ length: FEW_MOVES }, () => newStyle()(situation))];
  }

  function oneInput(situation: Situation<W>): readonly WorldEvent[] {
    const events = weighted(dice, inputs, ({ weight }) => weight)?.newStyle()(situation) ?? [];
    // A key that is down must come up before it can be pressed again.
    const pressed = events.flatMap((event) => (event.kind === "key" ? [event.key] : []));
    const acts = events.filter((event) => event.kind !== "release" || pressed.includes(event.key));
    return possiblePlay(program, acts.length > 0 ? acts : events.slice(-1), situation.held);
  }

  const probe = sources.has("keyboard") ? keyboard.probe : undefined;
  return {
    hasInput: inputs.length > 0,
    hasFewMoves: !sources.has("mouse"),
    newStyle,
    newPace,
    mend: ({ held }, move) => possiblePlay(program, move, held),
    ...(inputs.length > 0 && (sources.has("clock") ? { oneInput } : { everyMove })),
    ...(probe && { probe: ({ held }, tryOut) => probe(held, tryOut) }),
  };
}
