// Tables of high scores, for the exercises of lessons 12 and 13.
import fc, { type Arbitrary } from "fast-check";

/** Scores from highest to lowest. */
export type Table = readonly number[];

/** These scores as a table. */
export function tableOf(scores: readonly number[]): Table {
  return scores.toSorted((a, b) => b - a);
}

/** There are few scores, so that equal ones are common. */
export const anyScore = fc.nat(9).map((tens) => 10 * tens);

export const anyTable: Arbitrary<Table> = fc.array(anyScore, { maxLength: 5 }).map(tableOf);
