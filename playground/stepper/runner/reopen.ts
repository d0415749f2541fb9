// A call whose steps were not kept is worked out again when it is opened.
import { alike } from "../../../src/values/alike.ts";
import type { Request } from "./context.ts";
import type { Inside, Outcome, Recording } from "./recording.ts";

/** What a call was given, and how it ended, as they were then. */
interface FirstTime {
  readonly args: readonly unknown[];
  readonly outcome: Outcome;
}

/** A pure call goes the same way again. If this one does not, its steps would not be the true ones. */
export function offerAgain(
  inside: Inside,
  { callee, receiver, args, isNew, mutates }: Request,
  first: FirstTime,
  record: (task: () => unknown, isForError: boolean) => Recording,
): void {
  const { outcome } = first;
  inside.isCut = true;
  const hasAnswer =
    outcome.kind === "value" ? outcome.value !== undefined : outcome.kind === "thrown";
  if (isNew || mutates || !hasAnswer) return;
  inside.reopen = () => {
    inside.reopen = undefined;
    if (!alike(first.args, args)) return;
    const call = (): unknown => Reflect.apply(callee as () => unknown, receiver, args);
    const again = record(call, outcome.kind === "thrown");
    if (isSame(again.outcome, outcome)) Object.assign(inside, again.inside);
  };
}

function isSame(one: Outcome, other: Outcome): boolean {
  if (one.kind === "value") return other.kind === "value" && alike(one.value, other.value);
  return (
    one.kind === "thrown" && other.kind === "thrown" && String(one.thrown) === String(other.thrown)
  );
}
