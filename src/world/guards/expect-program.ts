import { BigBangError } from "../../messages/errors.ts";
import { expectString, wrongArgument } from "../../messages/arguments.ts";
import { showValue } from "../../messages/show-value.ts";
import { expectKey } from "../keys.ts";
import type { Program } from "../program.ts";
import { adviceOnField } from "./other-fields.ts";

/** Faster than any screen, and slow enough that the clock's arithmetic stays exact. */
const MOST_TICKS_PER_SECOND = 10_000;

type Check = (caller: string, field: string, given: unknown) => void;

/** Every field of a program, with its check. */
export const CHECKS: Record<keyof Program<unknown>, Check> = {
  initial: () => undefined,
  toDraw: expectHandler,
  onStart: expectHandler,
  onTick: expectHandler,
  onKey: expectHandler,
  onRelease: expectHandler,
  onMouse: expectHandler,
  toSave: expectHandler,
  onLoad: expectHandler,
  toRestart: expectHandler,
  toSound: expectHandler,
  toMusic: expectHandler,
  stopWhen: expectHandler,
  lastScene: expectHandler,
  checkWith: expectHandler,
  name: expectString,
  size: expectSize,
  ticksPerSecond: expectRate,
  keyRepeat: expectBoolean,
  controls: expectControls,
  describe: expectHandler,
};

const accepted = /* @__PURE__ */ new WeakSet();

/** Refuses a malformed program. The compiler lets `onTik` pass in a record with no annotation. */
export function expectProgram(caller: string, program: unknown): void {
  if (accepted.has(program as object)) return;
  if (!isRecord(program)) {
    const advice = program === undefined ? '. Does its file say "export default"?' : "";
    throw wrongArgument(caller, "a record with initial and toDraw", "the program", program, advice);
  }
  const fields = Object.keys(CHECKS);
  for (const [field, given] of Object.entries(program)) {
    if (!fields.includes(field)) {
      const advice = adviceOnField(field, fields);
      throw new BigBangError(`${caller}: a program has no field ${showValue(field)}${advice}`);
    }
    if (given !== undefined) CHECKS[field as keyof typeof CHECKS](caller, field, given);
  }
  if (program.initial === undefined) {
    throw new BigBangError(`${caller}: the program needs initial, its first world.`);
  }
  if (program.toDraw === undefined) {
    throw new BigBangError(`${caller}: the program needs toDraw, a function that draws a world.`);
  }
  accepted.add(program);
}

function expectHandler(caller: string, field: string, given: unknown): void {
  if (typeof given === "function") return;
  const advice =
    field === "onTick" && Array.isArray(given)
      ? ". Racket's on-tick takes a rate too, but here that goes in ticksPerSecond."
      : ". Pass the function itself, by its name, without calling it.";
  throw wrongArgument(caller, "a function", field, given, advice);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPositive(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) > 0;
}

function expectSize(caller: string, field: string, given: unknown): void {
  if (!isRecord(given) || !isPositive(given.width) || !isPositive(given.height)) {
    throw wrongArgument(caller, "a positive width and height", field, given);
  }
}

function expectRate(caller: string, field: string, given: unknown): void {
  if (!isPositive(given) || given > MOST_TICKS_PER_SECOND) {
    throw wrongArgument(caller, `a positive number up to ${MOST_TICKS_PER_SECOND}`, field, given);
  }
}

function expectBoolean(caller: string, field: string, given: unknown): void {
  if (typeof given !== "boolean") throw wrongArgument(caller, "true or false", field, given);
}

function expectControls(caller: string, field: string, given: unknown): void {
  if (!isRecord(given)) {
    throw wrongArgument(caller, 'a record such as { left: "move left" }', field, given);
  }
  for (const [key, meaning] of Object.entries(given)) {
    expectKey(caller, "each name in controls", key);
    expectString(caller, `what ${showValue(key)} does in controls`, meaning);
  }
}
