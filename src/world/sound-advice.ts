// Advice on `toSound`. Only the tools give it, so that a game's bundle does not carry its words.
import { effectOf } from "./sounds.ts";

export const THREE_PARAMETERS = "toSound is given three things: before, event, after";

/** Other handlers take a world, or a world and a key, so `toSound` is often written as they are. */
export function skipsParameters(toSound: { readonly length: number } | undefined): boolean {
  return toSound?.length === 1 || toSound?.length === 2;
}

/** `effectOf`, whose error lists the parameters if `toSound` names too few. */
export const advisedEffectOf: typeof effectOf = (program, ...change) => {
  try {
    return effectOf(program, ...change);
  } catch (blamed) {
    if (skipsParameters(program.toSound)) (blamed as Error).message += ` (${THREE_PARAMETERS})`;
    throw blamed;
  }
};
