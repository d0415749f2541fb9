// The search knows nothing of programs. It has states of type S, and events of type E.
import type { Archive } from "./archive.ts";
import type { Budget } from "./budget.ts";
import type { Dice } from "./dice.ts";
import type { Lives } from "./lives.ts";
import type { Move, Node, State } from "./node.ts";

/** Makes each move of some manner of playing. */
export type Style<S, E> = (state: S) => Move<E>;

/** Makes any move, in the state that it was made for, take a certain time. */
export type Pace<S, E> = (move: Move<E>, state: S) => Move<E>;

/** Makes up moves. */
export interface Mover<S, E> {
  /** Can it do anything but wait? */
  readonly hasInput: boolean;
  /** Has it so few moves that it soon makes them all? */
  readonly hasFewMoves: boolean;
  /** Draws a style of play. A plain one has no favourite input, and repeats none. */
  readonly newStyle: (isPlain?: boolean) => Style<S, E>;
  /** Draws a pace, whose time is `scale` times what a person takes over a move. */
  readonly newPace: (scale: number) => Pace<S, E>;
  /** A move that was made in another state, without what cannot be done in this one. */
  readonly mend: (state: S, move: Move<E>) => Move<E>;
  /** Is this a move whose effect is no progress, even if it raises a number that never falls? */
  readonly isNeutral?: (move: Move<E>) => boolean;
  /** The moves to try in a state, if there is no clock to make their timing matter. */
  readonly everyMove?: (state: S) => readonly Move<E>[];
  /** A single input that lets go of nothing else, if there is a clock to make its timing matter. */
  readonly oneInput?: (state: S) => Move<E>;
  /** Tries inputs that may not matter, and says whether it learnt that one does. `tryOut` hashes a move's result. */
  readonly probe?: (state: S, tryOut: (move: Move<E>) => number) => boolean;
}

/** What to search, and how. */
export interface SearchConfig<S extends State, E> {
  readonly start: () => S;
  /** Does every play start in the same state? */
  readonly hasOneStart: boolean;
  /**
   * What is sought, which sets the methods' shares. A "fault" in play from the game's own start may hang on a rare
   * coincidence, or a perfect game. A "bad start" needs many fresh plays. A "goal" is too far for random play.
   */
  readonly purpose?: "fault" | "bad start" | "goal";
  /** Takes one step. Whatever it throws ends the search. */
  readonly step: (state: S, event: E) => S;
  /** The part of a state that is measured. */
  readonly dataOf: (state: S) => unknown;
  /** Numbers that are known to be worth raising. There are as many for every state. */
  readonly hints?: (state: S) => readonly number[];
  /** Is this path of the data known to matter? */
  readonly isRelevant?: (path: string) => boolean;
  readonly mover: Mover<S, E>;
  /** Hears of every start and every move, and may throw. */
  readonly onNode?: (node: Node<S, E>, from: Node<S, E> | undefined) => void;
  /** A play with more inputs than this is not continued. `inputsIn` counts a move's. */
  readonly limit?: { readonly most: number; readonly inputsIn: (move: Move<E>) => number };
  readonly dice: Dice;
  readonly budget: Budget;
}

/** A search in progress, as its methods see it. */
export interface Search<S extends State, E> {
  readonly config: SearchConfig<S, E>;
  readonly archive: Archive<S, E>;
  readonly lives: Lives<S, E> | undefined;
  /** Where the first play starts. */
  readonly first: Node<S, E>;
  readonly start: () => Node<S, E>;
  /** Makes a move, and shows the result to the archive. */
  readonly play: (from: Node<S, E>, move: Move<E>) => Node<S, E>;
  /** Makes some moves in a style, and shows only the last result, which is quicker. */
  readonly roam: (from: Node<S, E>, style: Style<S, E>, moves: number) => Node<S, E>;
  /** Can play go on from here? It cannot from anywhere, once the search is over. */
  readonly isOpen: (node: Node<S, E>) => boolean;
}

/** One way of searching. */
export interface Method {
  /** Its part of the effort, beside the others' shares. */
  readonly share: () => number;
  /** Is that share kept whether or not it sets records? */
  readonly isFixed?: boolean;
  /** Does a little work. */
  readonly run: () => void;
}

/** Sets a method up for one search, unless it does not apply. */
export type MethodMaker = <S extends State, E>(search: Search<S, E>) => Method | undefined;
