import type { ImageColor, KeyEvent } from "big-bang-ts";

/** A finite state machine, whose states are named by the strings in `State`. */
export interface Machine<State extends string> {
  readonly title: string;
  readonly initial: State;
  readonly final: State;
  readonly transitions: readonly Transition<State>[];
  readonly colors: Readonly<Record<State, ImageColor>>; // in the order of the diagram
}

/** An arrow of a machine: in the state `from`, this key leads to the state `to`. */
export interface Transition<State extends string> {
  readonly from: State;
  readonly key: KeyEvent;
  readonly to: State;
}

/** How far a machine has got: it is in one of its own states, or in the error state. */
export type Run<State extends string> =
  | { readonly kind: "at"; readonly state: State }
  | { readonly kind: "error"; readonly key: KeyEvent }; // the key that had no transition

/** Follows the transition on this key. If there is none, that is an error. */
export function follow<State extends string>(
  machine: Machine<State>,
  run: Run<State>,
  key: KeyEvent,
): Run<State> {
  switch (run.kind) {
    case "at": {
      const taken = exitsOf(machine, run.state).find((exit) => exit.key === key);
      return taken === undefined ? { kind: "error", key } : { kind: "at", state: taken.to };
    }
    case "error":
      return run;
  }
}

/** Says whether the machine has nowhere left to go. */
export function isOver<State extends string>(machine: Machine<State>, run: Run<State>): boolean {
  switch (run.kind) {
    case "at":
      return run.state === machine.final && exitsOf(machine, run.state).length === 0;
    case "error":
      return true;
  }
}

/** Lists the transitions that lead out of a state. */
export function exitsOf<State extends string>(
  machine: Machine<State>,
  state: State,
): readonly Transition<State>[] {
  return machine.transitions.filter((transition) => transition.from === state);
}
