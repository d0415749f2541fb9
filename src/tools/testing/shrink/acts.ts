// New input for a play, made of pieces of an old one. So it has only keys and clicks that are likely to matter.
import { TICK } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import type { Dice } from "../search/dice.ts";
import { groupOf } from "./dropping.ts";

/** A little input, and then so many beats of waiting. */
export interface Act {
  readonly inputs: readonly SharedEvent[];
  readonly beats: number;
}

const [MOST_ACTS, MOST_INPUTS] = [31, 3];
/** The most beats after an act, in each tempo. The last act gets more, for a shot to land in. */
const [TEMPOS, LAST_BEATS] = [[2, 4, 8, 16, 32], 8];
/** How often every kind of input is as likely as any other. The key that starts a level is seldom pressed. */
const CHANCE_OF_ANY_KIND = 0.3;
const [BEATS_PER_SECOND, LONGEST_BEAT] = [7, 8];

/** The ticks of one beat. */
export function beatOf(ticksPerSecond: number): readonly SharedEvent[] {
  const ticks = Math.min(LONGEST_BEAT, Math.ceil(ticksPerSecond / BEATS_PER_SECOND));
  return Array<SharedEvent>(ticks).fill(TICK);
}

/** Gives a function that makes up a few acts. The play must have some input. */
export function actsFrom(events: readonly SharedEvent[], dice: Dice): () => readonly Act[] {
  const inputs = events.filter(({ kind }) => kind !== "tick");
  const hasClock = inputs.length < events.length;
  const placesOf = new Map<string, number[]>();
  inputs.map(groupOf).forEach((kind, at) => {
    if (placesOf.get(kind)?.push(at) === undefined) placesOf.set(kind, [at]);
  });
  const kinds = [...placesOf.values()];

  function somePiece(): readonly SharedEvent[] {
    const isAnyKind = dice.chance(CHANCE_OF_ANY_KIND);
    const at = isAnyKind ? dice.oneOf(dice.oneOf(kinds)) : dice.below(inputs.length);
    return inputs.slice(at, at + 1 + dice.mostlySmall(MOST_INPUTS));
  }

  return () => {
    const [tempo, length] = [dice.oneOf(TEMPOS), 1 + dice.mostlySmall(MOST_ACTS)];
    return Array.from({ length }, (_, at) => ({
      inputs: somePiece(),
      beats: hasClock ? dice.below(tempo) + (at === length - 1 ? LAST_BEATS : 0) : 0,
    }));
  };
}

/** What might stand for an act with less input: nothing, its wait alone, or one of its inputs. */
export function lesserActs({ inputs, beats }: Act): readonly (readonly Act[])[] {
  const parts = inputs.length > 1 ? inputs.map((input) => [input]) : [];
  return [[], ...[[], ...parts].map((part) => [{ inputs: part, beats }])];
}
