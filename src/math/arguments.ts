// Tests and pages run without the compiler, and a swapped argument would otherwise give a quiet
// `false`. A NaN passes, since `step` reports it better: with the handler and the field.
import { wrongArgument } from "../messages/arguments.ts";

/** What a caller gave in place of a record with these fields. */
type Given<Field extends string> = Partial<Record<Field, unknown>> | null | undefined;

export function expectQuantity(caller: string, role: string, given: unknown): void {
  if (typeof given !== "number") throw wrongArgument(caller, "a number", role, given);
}

export function expectPoint(caller: string, role: string, given: Given<"x" | "y">): void {
  if (typeof given?.x !== "number" || typeof given.y !== "number") {
    throw wrongArgument(caller, "a posn (x and y)", role, given);
  }
}

export function expectBox(
  caller: string,
  role: string,
  given: Given<"left" | "top" | "width" | "height">,
): void {
  if (
    typeof given?.left !== "number" ||
    typeof given.top !== "number" ||
    typeof given.width !== "number" ||
    typeof given.height !== "number"
  ) {
    throw wrongArgument(caller, "a box (left, top, width and height)", role, given);
  }
}
