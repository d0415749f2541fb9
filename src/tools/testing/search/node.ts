import { mixIn } from "../../../math/mix.ts";
import type { Features } from "./features.ts";

/** All that the search needs of a state. */
export interface State {
  readonly status: "playing" | "stopped" | "found";
}

/** A few events that belong together, such as a press and a wait. Each takes one step. */
export type Move<E> = readonly E[];

/** The moves of a play, last first. It holds no state but the first, so it is cheap to keep. */
export interface History<E> {
  readonly move: Move<E>;
  readonly before: History<E> | undefined;
}

/** A state that play has reached. States are immutable, so going back to one is free. */
export interface Node<S, E> extends Features {
  readonly state: S;
  readonly history: History<E> | undefined;
  readonly steps: number;
  /** How much of the search's `limit` the play has used. */
  readonly inputs: number;
  /** Two nodes on the way here, the older first, to go back to if the game is already lost. */
  readonly checkpoints: readonly Node<S, E>[];
  /** The first that was never seen before: some measure's value, some part of the data, or the whole. */
  novelty: "value" | "part" | "whole" | "none";
  /** Whether the last move left every measure as it was. */
  isStill: boolean;
  /** Whether the last move started the game again. */
  isRestart: boolean;
  /** Whether it has lost a life, at a time when the search keeps to plays that have not. */
  hasLost: boolean;
}

const STEPS_PER_CHECKPOINT = 64;

/** Would it be better to take back the move that led here? */
export function isSetback<S, E>({ isRestart, hasLost }: Node<S, E>): boolean {
  return isRestart || hasLost;
}

/** The checkpoints of whatever follows a node. A checkpoint has none itself, so no chain of states is kept. */
export function checkpointsAfter<S, E>(node: Node<S, E>): readonly Node<S, E>[] {
  const last = node.checkpoints.at(-1);
  if (last !== undefined && node.steps - last.steps < STEPS_PER_CHECKPOINT) return node.checkpoints;
  return [...node.checkpoints.slice(-1), { ...node, checkpoints: [] }];
}

/** The events of a history, first first, that came after an earlier part of it. */
export function eventsOf<E>(history: History<E> | undefined, since?: History<E>): readonly E[] {
  const moves: Move<E>[] = [];
  for (let at = history; at !== undefined && at !== since; at = at.before) moves.push(at.move);
  return moves.reverse().flat();
}

/** A hash of the whole of a node's data, small enough for a set to store it without boxing. */
export function hashOf({ hashes }: Features): number {
  return hashes.reduce<number>((all, hash = 0) => mixIn(all, hash), 0) >> 2;
}
