import type { MethodMaker } from "../types.ts";
import { beamSearch } from "./beam-search.ts";
import { breadthFirst } from "./breadth-first.ts";
import { goExplore } from "./go-explore.ts";
import { hillClimbing } from "./hill-climbing.ts";
import { mutation } from "./mutation.ts";
import { probing } from "./probing.ts";
import { longPlay, plainPlay, restarts } from "./random-play.ts";

/** The methods of every search. bench/faults/ deletes one to measure what it is worth. */
export const METHODS: Record<string, MethodMaker> = {
  "long-play": longPlay,
  "plain-play": plainPlay,
  restarts,
  probing,
  "go-explore": goExplore,
  "hill-climbing": hillClimbing,
  "beam-search": beamSearch,
  mutation,
  "breadth-first": breadthFirst,
};
