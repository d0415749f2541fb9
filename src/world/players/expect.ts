// Refuses a malformed program for several players, and an event that is not for its kind of program.
import { expectFunction, wrongArgument } from "../../messages/arguments.ts";
import { BigBangError } from "../../messages/errors.ts";
import { didYouMean } from "../../messages/nearest-name.ts";
import { showValue } from "../../messages/show-value.ts";
import { expectEvent } from "../event.ts";
import { CHECKS, expectProgram } from "../guards/expect-program.ts";
import { adviceOnField } from "../guards/other-fields.ts";
import { expectSharedEvent, isPlayerEvent, showAnyEvent, type SharedEvent } from "./event.ts";
import {
  isShared,
  PLAYERS_FIELDS,
  seenBy,
  type AnyProgram,
  type SharedProgram,
} from "./program.ts";

/** The most players at once in one game: a large class, each of whom is sent every input. */
export const MOST_PLAYERS = 64;

const FOR_ONE_PLAYER = ["toSave", "onLoad", "toRestart"];

/** What Racket's universe calls the two handlers that a server has and a world has not. */
const OTHER_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^on.?(new|connect)$/i, "onJoin"],
  [/^on.?disconnect$/i, "onLeave"],
];

const accepted = /* @__PURE__ */ new WeakSet();

/** Refuses a malformed program, for one player or for several. */
export function expectAnyProgram(caller: string, given: unknown): void {
  const program = given as AnyProgram<unknown>;
  if (!isShared(program)) expectProgram(caller, program);
  else if (!accepted.has(program)) expectFields(caller, program);
}

/** Refuses anything but a program for several players. */
export function expectSharedProgram(caller: string, given: unknown): void {
  const program = given as AnyProgram<unknown>;
  if (!isShared(program) && "toDraw" in Object(program)) {
    throw new BigBangError(
      `${caller}: the program needs players, such as { min: 2, max: 2 }. For one player, use bigBang.`,
    );
  }
  expectAnyProgram(caller, program);
}

/** Returns the event, having refused one that this kind of program cannot take. */
export function expectEventFor<W>(
  caller: string,
  program: AnyProgram<W>,
  given: unknown,
): SharedEvent {
  if (isShared(program)) return expectSharedEvent(caller, given);
  if (!isPlayerEvent(given as SharedEvent)) return expectEvent(caller, given);
  const code = showAnyEvent(expectSharedEvent(caller, given));
  throw new BigBangError(
    `${caller}: ${code} is for a game of several players, and this program has no field players.`,
  );
}

function expectFields(caller: string, program: SharedProgram<unknown>): void {
  for (const [field, value] of Object.entries(program)) {
    if (value !== undefined) expectField(caller, field, value);
  }
  expectProgram(caller, seenBy(program));
  accepted.add(program);
}

/** Looks only at what differs from a program for one player. */
function expectField(caller: string, field: string, value: unknown): void {
  if (field === "players") expectPlayers(caller, value);
  else if (PLAYERS_FIELDS.includes(field)) expectFunction(caller, field, value);
  else if (!sharedFields().includes(field)) {
    throw new BigBangError(
      `${caller}: a program for several players has no field ${showValue(field)}${adviceOnSharedField(field)}`,
    );
  }
}

function sharedFields(): readonly string[] {
  return [...PLAYERS_FIELDS, ...Object.keys(CHECKS)].filter((it) => !FOR_ONE_PLAYER.includes(it));
}

/** The end of the message that it has no such field. The playground's editor says the same. */
export function adviceOnSharedField(field: string): string {
  if (FOR_ONE_PLAYER.includes(field)) return ": leave it out.";
  if (/^(relay|room)$/.test(field)) return `. Write playTogether(program, { ${field}: … }).`;
  const meant = OTHER_NAMES.find(([pattern]) => pattern.test(field))?.[1];
  return didYouMean(meant) || adviceOnField(field, sharedFields());
}

function expectPlayers(caller: string, given: unknown): void {
  const { min = NaN, max = NaN } = Object(given) as Partial<SharedProgram<unknown>["players"]>;
  if (!Number.isInteger(min) || !Number.isInteger(max)) {
    throw wrongArgument(caller, "whole numbers such as { min: 2, max: 4 }", "players", given);
  }
  if (min < 1 || min > max || max > MOST_PLAYERS) {
    throw wrongArgument(caller, `1 <= min <= max <= ${MOST_PLAYERS}`, "players", given);
  }
}
