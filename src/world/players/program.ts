import type { Image } from "../../render/index.ts";
import type { Sound } from "../../sound/sound.ts";
import type { MouseAction } from "../event.ts";
import type { KeyEvent } from "../keys.ts";
import type { Program } from "../program.ts";
import type { Player, SharedEvent } from "./event.ts";

/** The fields that mean the same for one player as for several. */
type CommonField =
  | "initial"
  | "onStart"
  | "onTick"
  | "stopWhen"
  | "checkWith"
  | "name"
  | "size"
  | "ticksPerSecond"
  | "keyRepeat"
  | "controls";

/** A world program for several players, whose handlers are told which player acted or is looking. */
export interface SharedProgram<W> extends Pick<Program<W>, CommonField> {
  /** The clock starts when `min` players have joined, and at most `max` play at once. */
  readonly players: { readonly min: number; readonly max: number };
  /** Draws a world for one of the players who are in it. */
  readonly toDraw: (world: W, player: Player) => Image;
  /** The world after a player joins. */
  readonly onJoin?: (world: W, player: Player) => W;
  /** The world after a player leaves. Their keys have been released. */
  readonly onLeave?: (world: W, player: Player) => W;
  /** The world after a player's key goes down. */
  readonly onKey?: (world: W, key: KeyEvent, player: Player) => W;
  /** The world after a player's key comes up. */
  readonly onRelease?: (world: W, key: KeyEvent, player: Player) => W;
  /** The world after a player's mouse, or finger, does something at (x, y). */
  readonly onMouse?: (world: W, x: number, y: number, action: MouseAction, player: Player) => W;
  /** What a player hears when an event turns one world into the next: often `silence`. */
  readonly toSound?: (before: W, event: SharedEvent, after: W, player: Player) => Sound;
  /** The music that a player hears in a world. */
  readonly toMusic?: (world: W, player: Player) => Sound;
  /** Draws the final world for a player, instead of `toDraw`. */
  readonly lastScene?: (world: W, player: Player) => Image;
  /** A world in words, for a player's screen reader. */
  readonly describe?: (world: W, player: Player) => string;
}

/** A program for one player, or for several. */
export type AnyProgram<W> = Program<W> | SharedProgram<W>;

/** Is this a program for several players? It may be asked of anything. */
export function isShared<W>(program: AnyProgram<W>): program is SharedProgram<W> {
  return (Object(program) as Partial<SharedProgram<W>>).players !== undefined;
}

const views = /* @__PURE__ */ new WeakMap<object, Map<Player, unknown>>();

/**
 * The one-player program that this player is playing: each handler, with the player filled in. For
 * whatever is the same for everyone, such as `stopWhen`, any player will do.
 */
export function seenBy<W>(program: AnyProgram<W>, player: Player = 1): Program<W> {
  if (!isShared(program)) return program;
  const known = views.get(program) ?? new Map<Player, unknown>();
  if (!known.has(player)) views.set(program, known.set(player, withPlayer(program, player)));
  return known.get(player) as Program<W>;
}

/** The handlers whose last parameter is the player. */
const TOLD_THE_PLAYER = [
  "toDraw",
  "onKey",
  "onRelease",
  "onMouse",
  "toSound",
  "toMusic",
  "lastScene",
  "describe",
];

/** The fields that a program for one player does not have. */
export const PLAYERS_FIELDS = ["players", "onJoin", "onLeave"];

function withPlayer(program: object, player: Player): object {
  const filledIn =
    (handler: (...given: unknown[]) => unknown) =>
    (...given: unknown[]): unknown =>
      handler(...given, player);
  const fields = Object.entries(program)
    .filter(([field]) => !PLAYERS_FIELDS.includes(field))
    .map(([field, value]: [string, unknown]): [string, unknown] => [
      field,
      TOLD_THE_PLAYER.includes(field) && typeof value === "function"
        ? filledIn(value as () => unknown)
        : value,
    ]);
  return Object.fromEntries(fields);
}
