// Reads what an item's `judge` returned.
import { BigBangError } from "../../../messages/errors.ts";
import { showValue } from "../../../messages/show-value.ts";

/** What an item is worth to one student, and why. */
export interface Verdict {
  readonly earned: number;
  readonly note: string;
  /** Does the note own that the points were given without a test? A person should look at those. */
  readonly isOnTrust: boolean;
}

/** A record with one of these is meant as part of the points. Any other, such as a box, is ignored. */
const TELLING_FIELDS = ["earned", "note", "points", "score"];
/** `(0.1 * 3) / 3` is a little more than 0.1. */
const DECIMALS = 6;

/** The verdict of a `judge` that threw nothing. A result that makes no sense is the rubric's mistake. */
export function verdictOf(result: unknown, points: number): Verdict {
  const { earned, note = "" } = fieldsOf(result, points);
  const rounded = typeof earned === "number" ? Number(earned.toFixed(DECIMALS)) : NaN;
  const most = Number(points.toFixed(DECIMALS));
  if (!(rounded >= 0 && rounded <= most)) {
    throw new BigBangError(`earned must be from 0 to ${points}, and is ${showValue(earned)}`);
  }
  if (typeof note !== "string") {
    throw new BigBangError(`note must be a string, and is ${showValue(note)}`);
  }
  return {
    earned: rounded === most ? points : Math.abs(rounded),
    note,
    isOnTrust: rounded > 0 && /\bon trust\b/i.test(note),
  };
}

function fieldsOf(result: unknown, points: number): { earned?: unknown; note?: unknown } {
  if (result === false) throw new BigBangError("it returned false. To fail, throw a Failure");
  if (typeof result === "number") {
    throw new BigBangError(`it returned ${result}. For part of the points, return { earned }`);
  }
  if (typeof result === "string") return { earned: points, note: result };
  const isRecord = typeof result === "object" && result !== null;
  return isRecord && TELLING_FIELDS.some((field) => field in result) ? result : { earned: points };
}
