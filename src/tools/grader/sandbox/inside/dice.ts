import { GOLDEN_STEP, mix } from "../../../../math/mix.ts";

/** A stand-in for Math.random. Its state is kept with each world, so that a play can be repeated. */
export interface Dice {
  state: number;
}

export const dice: Dice = { state: 0 };

export function roll(): number {
  dice.state = (dice.state + GOLDEN_STEP) >>> 0;
  return mix(dice.state) / 2 ** 32;
}
