// What a page and a relay say to each other: JSON, over a WebSocket whose address names the room.
// Neither end trusts the other, so each reads a message only through its schema here.
import * as v from "valibot";
import { MOUSE_ACTIONS, TICK } from "../../world/event.ts";
import { isKey, type KeyEvent } from "../../world/keys.ts";
import type { Input, SharedEvent } from "../../world/players/event.ts";
import { MOST_PLAYERS } from "../../world/players/expect.ts";

export const PROTOCOL_VERSION = 1;

/**
 * A page sends a checksum of its first world, and another after each run of this many steps. With a
 * slow clock or none, a whole game may have under a hundred.
 */
export function stepsPerChecksum(rate: number): number {
  return rate < 10 ? 5 : 100;
}

/** The most steps in one game, which keeps its trace small enough to open. */
export const MOST_STEPS = 500_000;

export const MOST_TICKS_PER_SECOND = 120;

/** How far from the scene's corner a mouse can be, in pixels. */
export const MOUSE_REACH = 9999;

/** How long a seat is kept for a player who is cut off, in milliseconds. */
export const LONGEST_ABSENCE = 60_000;

/** An end that hears nothing for this many milliseconds takes the connection to be lost. */
export const LONGEST_SILENCE = 10_000;

/** Why a connection is closed. The codes from 4000 up are ours, and the others are WebSocket's. */
export const CLOSE = {
  /** The player has left, or everyone's game is over. */
  done: 1000,
  /** A browser's own word that the tab was closed or reloaded. */
  unloaded: 1001,
  /** The reason is for the player to read, and there is no use in trying again. */
  refused: 4000,
  /** The connection was silent or slow. The seat is kept. */
  lost: 4001,
  /** The room has no free seat yet. */
  full: 4002,
  /** The players' worlds differ. The reason says where: "between step 200 and step 300". */
  drift: 4003,
} as const;

/** A room's code, as it stands in an address. */
export const ROOM_CODE = /^[A-Z\d-]{1,20}$/;

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const hex = (digits: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.length(digits), v.hexadecimal());

const STEP_COUNT = whole(0, MOST_STEPS);
const PLAYER = whole(1, MOST_STEPS);
const SEED = v.pipe(v.number(), v.finite());
const COORDINATE = whole(-MOUSE_REACH, MOUSE_REACH);

/** Every input is sent to everyone and kept, so it is short: ["key", "a"], or ["move", 3, 4]. */
const INPUT = v.union([
  v.strictTuple([v.picklist(["key", "release"]), v.custom<KeyEvent>(isKey)]),
  v.strictTuple([v.picklist(MOUSE_ACTIONS), COORDINATE, COORDINATE]),
]);

/** One step of a game: 0 is a tick, and anything else is what a player did. */
const STEP = v.union([
  v.literal(0),
  v.strictTuple([PLAYER, v.union([v.picklist(["join", "leave"]), INPUT])]),
]);

const HELLO = v.strictObject({
  kind: v.literal("hello"),
  version: v.literal(PROTOCOL_VERSION),
  /** The program's identity. */
  program: hex(16),
  players: v.pipe(
    v.strictObject({ min: whole(1, MOST_PLAYERS), max: whole(1, MOST_PLAYERS) }),
    v.check(({ min, max }) => min <= max),
  ),
  /** Ticks a second: 0 for a program with no clock. */
  rate: v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_TICKS_PER_SECOND)),
  /** The game's seed, if this page is the first in the room. */
  seed: SEED,
  /** The page's secret, by which it gets its seat back. */
  token: hex(32),
  /** How many of the game's steps the page has already. */
  steps: STEP_COUNT,
});

const FROM_PAGE = v.variant("kind", [
  HELLO,
  v.strictObject({ kind: v.literal("input"), input: INPUT }),
  // Each connection sends these in order from the first, so none needs its step.
  v.strictObject({ kind: v.literal("checksum"), hash: hex(8) }),
  // The page's last world, once its game is over or it is told that someone's is.
  v.strictObject({ kind: v.literal("last"), step: STEP_COUNT, hash: hex(8), isOver: v.boolean() }),
]);

const FROM_RELAY = v.variant("kind", [
  // The page has caught up when it has taken `steps` steps.
  v.object({ kind: v.literal("welcome"), player: PLAYER, seed: SEED, steps: STEP_COUNT }),
  v.object({ kind: v.literal("steps"), steps: v.array(STEP) }),
  // Sent at each change, and every few seconds as a sign of life.
  v.object({
    kind: v.literal("news"),
    away: v.pipe(v.array(PLAYER), v.maxLength(MOST_PLAYERS)),
    hasOtherVersion: v.boolean(),
    isOver: v.boolean(),
  }),
]);

export type FromPage = v.InferOutput<typeof FROM_PAGE>;
export type FromRelay = v.InferOutput<typeof FROM_RELAY>;
export type Hello = v.InferOutput<typeof HELLO>;
export type Last = Extract<FromPage, { kind: "last" }>;
export type News = Extract<FromRelay, { kind: "news" }>;
type PackedInput = v.InferOutput<typeof INPUT>;
type PackedStep = v.InferOutput<typeof STEP>;

/** What a reader makes of anything but a message. The reason never quotes what was sent. */
export interface Unreadable {
  readonly kind: "unreadable";
  readonly reason: string;
}

/** Reads what a page has sent. It never throws. */
export function readFromPage(data: unknown): FromPage | Unreadable {
  const json = jsonIn(data);
  const { kind, version } = Object(json) as Record<string, unknown>;
  if (kind === "hello" && version !== PROTOCOL_VERSION) {
    const reason = "The game and the relay need the same release of big-bang-ts: protocols differ.";
    return { kind: "unreadable", reason };
  }
  return read(FROM_PAGE, json, "The relay cannot read a message from this page");
}

/** Reads what a relay has sent. It never throws. */
export function readFromRelay(data: unknown): FromRelay | Unreadable {
  return read(FROM_RELAY, jsonIn(data), "This page cannot read a message from the relay");
}

function jsonIn(data: unknown): unknown {
  try {
    return typeof data === "string" ? JSON.parse(data) : undefined;
  } catch {
    return undefined;
  }
}

function read<M>(
  schema: v.GenericSchema<unknown, M>,
  json: unknown,
  words: string,
): M | Unreadable {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, expected }] = result.issues;
  const field = expected === "never" ? undefined : path?.[0].key; // an unknown field is not named
  const fault = json === undefined ? "it is not JSON text" : "its shape is wrong";
  const reason = `${words}: ${typeof field === "string" ? `"${field}" is wrong` : fault}.`;
  return { kind: "unreadable", reason };
}

export function packInput(input: Input): PackedInput {
  if (input.kind !== "mouse") return [input.kind, input.key];
  const within = (at: number): number => Math.max(-MOUSE_REACH, Math.min(MOUSE_REACH, at));
  return [input.action, within(input.x), within(input.y)];
}

export function unpackInput(packed: PackedInput): Input {
  if (packed.length === 2) return { kind: packed[0], key: packed[1] };
  const [action, x, y] = packed;
  return { kind: "mouse", x: x + 0, y: y + 0, action }; // no -0, which a trace file would lose
}

/** Packs a single tick, or an event that names a player. */
export function packStep(event: SharedEvent): PackedStep {
  if (!("player" in event)) return 0;
  return [event.player, event.kind === "by" ? packInput(event.event) : event.kind];
}

export function unpackStep(packed: PackedStep): SharedEvent {
  if (packed === 0) return TICK;
  const [player, what] = packed;
  return typeof what === "string"
    ? { kind: what, player }
    : { kind: "by", player, event: unpackInput(what) };
}
