import { BigBangError } from "../../messages/errors.ts";
import { showValue } from "../../messages/show-value.ts";

/** A mistake in a test, not in the program under test, so there is no play to shrink or show. */
export class MisuseError extends BigBangError {}

/** Refuses an answer that is not true or false. A forgotten `return` must not pass for either. */
export function truthOf(caller: string, asked: string, answer: unknown): boolean {
  if (typeof answer === "boolean") return answer;
  const advice = answer === undefined ? " Is a return missing?" : "";
  throw new MisuseError(
    `${caller}: ${asked} must return true or false, but returned ${showValue(answer)}.${advice}`,
  );
}

/** Wraps `progress`, so that an answer that is no number is refused instead of misleading the search. */
export function checkedProgress<W>(
  caller: string,
  progress: ((world: W) => number) | undefined,
): ((world: W) => number) | undefined {
  if (progress === undefined) return undefined;
  return (world) => {
    const answer: unknown = progress(world);
    if (typeof answer === "number" && !Number.isNaN(answer)) return answer;
    const given = `${showValue(answer)} for ${showValue(world)}`;
    throw new MisuseError(`${caller}: progress must return a number, but returned ${given}.`);
  };
}
