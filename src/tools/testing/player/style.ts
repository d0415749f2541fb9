import type { Dice } from "../search/dice.ts";

/** A manner of playing for a short while. Mixing manners finds more than any one would. */
export interface Style {
  /** About how many steps to take, and how many between one look at the world and the next. */
  readonly steps: number;
  readonly stepsPerLook: number;
  /** The chance that a move has any input at all, and the most ticks that follow it. */
  readonly eagerness: number;
  readonly longestWait: number;
  /** The most times that a key is pressed in a row. */
  readonly mostRepeats: number;
}

/** One or two inputs, each looked at: for locks, puzzles and menus, where a wrong one undoes all. */
const CAREFUL: Style = { steps: 3, stepsPerLook: 1, eagerness: 1, longestWait: 1, mostRepeats: 1 };
const BUSY: Style = { steps: 48, stepsPerLook: 24, eagerness: 1, longestWait: 4, mostRepeats: 4 };
const STEADY: Style = {
  steps: 80,
  stepsPerLook: 32,
  eagerness: 1,
  longestWait: 24,
  mostRepeats: 8,
};
const RELAXED: Style = { ...STEADY, eagerness: 0.6, longestWait: 36, mostRepeats: 2 };
const PATIENT: Style = { ...STEADY, steps: 160, stepsPerLook: 40, eagerness: 0.2, longestWait: 48 };
const INSISTENT: Style = { ...BUSY, steps: 64, mostRepeats: 128 };

const THOUGHTFUL: Style = { ...CAREFUL, steps: 16, mostRepeats: 2 };
const HASTY: Style = { ...CAREFUL, steps: 48, stepsPerLook: 4, mostRepeats: 8 };

/** How often each style comes up, in a program with a clock and in one without. */
const IN_REAL_TIME = deck(
  [CAREFUL, 10],
  [BUSY, 3],
  [STEADY, 12],
  [RELAXED, 6],
  [PATIENT, 3],
  [INSISTENT, 1],
);
const IN_TURNS = deck([CAREFUL, 40], [THOUGHTFUL, 18], [HASTY, 5], [INSISTENT, 1]);

/** A game that ends in more of its spells than this is mostly played warily. */
const PERILOUS = 0.4;
const CHANCE_OF_WARINESS = 0.8;

/** Picks a style. `peril` is the share of recent spells that ended the game. */
export function pickStyle(dice: Dice, hasClock: boolean, peril = 0): Style {
  const style = dice.oneOf(hasClock ? IN_REAL_TIME : IN_TURNS);
  return hasClock && peril > PERILOUS && dice.chance(CHANCE_OF_WARINESS) ? wary(style) : style;
}

/** Where a few ticks can be fatal, as on a small grid, what is won between two looks is soon lost. */
function wary(style: Style): Style {
  const longestWait = Math.ceil(style.longestWait / 4);
  return { ...style, longestWait, mostRepeats: 1, stepsPerLook: Math.ceil(style.stepsPerLook / 6) };
}

function deck(...cards: readonly (readonly [Style, number])[]): readonly Style[] {
  return cards.flatMap(([style, copies]) => Array.from({ length: copies }, () => style));
}
