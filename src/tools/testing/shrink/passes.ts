import { isShared, type AnyProgram } from "../../../world/players/program.ts";
import {
  dropBeginning,
  dropDetours,
  dropKinds,
  dropPairs,
  dropStretches,
  joinWaits,
} from "./dropping.ts";
import { cancelHolds } from "./holds.ts";
import { dropIdleInput } from "./idle-input.ts";
import { lowerCoordinates, lowerTicks, plainKeys } from "./lowering.ts";
import { dropPlayers, mergePlayers, swapLeavers } from "./players.ts";
import type { Pass } from "./shrink.ts";

/** The passes that make up no input of their own, those that gain most for least first. */
export function shorteningPasses<W>(program: AnyProgram<W>): readonly Pass<W>[] {
  return [
    ...(isShared(program) ? [dropPlayers, mergePlayers, swapLeavers] : []),
    dropBeginning,
    dropIdleInput(program),
    dropKinds,
    dropDetours(program),
    dropStretches,
    joinWaits,
    lowerTicks,
    dropPairs,
    cancelHolds,
  ];
}

/** The passes that change one input into another that a person could as well have made. */
export function simplifyingPasses<W>({ controls = {} }: AnyProgram<W>): readonly Pass<W>[] {
  return Object.keys(controls).length > 0 ? [lowerCoordinates] : [lowerCoordinates, plainKeys];
}
