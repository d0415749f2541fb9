// The events of a game for several players, and their rows in the table of kinds.
import { expectWhole, wrongArgument } from "../../messages/arguments.ts";
import { kindOf, type Field } from "../event-kinds.ts";
import { expectEvent, showEvent, type WorldEvent } from "../event.ts";

/** A player: 1, 2, and so on, in order of joining. No number is used twice in a play. */
export type Player = number;

/** What a player can do with a keyboard or a mouse. */
export type Input = Extract<WorldEvent, { readonly kind: "key" | "release" | "mouse" }>;

/** An event that names a player. */
export type PlayerEvent =
  | { readonly kind: "join"; readonly player: Player }
  | { readonly kind: "leave"; readonly player: Player }
  | { readonly kind: "by"; readonly player: Player; readonly event: Input };

/**
 * Something that happens to a shared world: a join, a leave, an input by a player, or ticks. It
 * takes in all of `WorldEvent`, the type of `ticks(n)`, but no other kind of that is allowed.
 */
export type SharedEvent = PlayerEvent | WorldEvent;

/**
 * A player joins, which calls `onJoin`.
 *
 * @example
 * ```ts
 * import { join } from "big-bang-ts/together";
 *
 * const toDraw = () => emptyScene(9, 9);
 * const room = { players: { min: 1, max: 9 }, initial: 0, onJoin: (n: number) => n + 1, toDraw };
 * checkExpect(simulate(room, [join(1), join(2)]), 2);
 * ```
 */
export function join(player: Player): SharedEvent {
  return expectSharedEvent("join", { kind: "join", player });
}

/**
 * A player leaves, which calls `onLeave`.
 *
 * @example
 * ```ts
 * import { join, leave, type Player } from "big-bang-ts/together";
 *
 * const onLeave = (_: string, player: Player) => `Bye, player ${player}`;
 * const toDraw = (news: string) => text(news, 20, "black");
 * const room = { players: { min: 1, max: 9 }, initial: "", onLeave, toDraw };
 * checkExpect(simulate(room, [join(1), join(2), leave(2)]), "Bye, player 2");
 * ```
 */
export function leave(player: Player): SharedEvent {
  return expectSharedEvent("leave", { kind: "leave", player });
}

/**
 * A player presses or releases a key, or uses the mouse.
 *
 * @example
 * ```ts
 * import { by, join, type Player } from "big-bang-ts/together";
 *
 * const onKey = (rope: number, _: KeyEvent, player: Player) => rope + (player === 1 ? -1 : 1);
 * const tug = { players: { min: 2, max: 2 }, initial: 0, onKey, toDraw: () => emptyScene(9, 9) };
 * checkExpect(simulate(tug, [join(1), join(2), by(2, press(" "))]), 1);
 * ```
 */
export function by(player: Player, event: WorldEvent): SharedEvent {
  return expectSharedEvent("by", { kind: "by", player, event });
}

/** One row of the table, for events of type `E`. Its kind is also the name of its builder. */
interface PlayerKind<E> {
  readonly fields: Record<Exclude<keyof E, "kind">, Field>;
  /** The field of a program that handles it. */
  handler(event: E): "onJoin" | "onLeave" | "onKey" | "onRelease" | "onMouse";
  /** What an error calls it: "onJoin failed on …". */
  inWords(event: E): string;
}

const PLAYER: Field = {
  words: "a whole number, 1 or more",
  test: (value) => Number.isSafeInteger(value) && Number(value) >= 1,
  expect: expectPlayer,
};

const INPUT: Field = {
  words: "a key, release or mouse event",
  test: isInput,
  expect(caller, given) {
    const isKeyName = typeof given === "string";
    if (!isKeyName && isInput(expectEvent(caller, given))) return;
    const advice = isKeyName
      ? `. Write press(${JSON.stringify(given)}).`
      : ". The clock ticks for everyone, and no player opens a file.";
    throw wrongArgument(caller, "press, release or mouse", "what the player does", given, advice);
  },
};

export const PLAYER_KINDS: { readonly [E in PlayerEvent as E["kind"]]: PlayerKind<E> } = {
  join: {
    fields: { player: PLAYER },
    handler: () => "onJoin",
    inWords: ({ player }) => `player ${player} joining`,
  },
  leave: {
    fields: { player: PLAYER },
    handler: () => "onLeave",
    inWords: ({ player }) => `player ${player} leaving`,
  },
  by: {
    fields: { player: PLAYER, event: INPUT },
    handler: ({ event }) => kindOf(event).handler as "onKey" | "onRelease" | "onMouse",
    inWords: ({ player, event }) => `${kindOf(event).inWords(event)} from player ${player}`,
  },
};

/** An event's row of the table. */
export function playerKindOf(event: PlayerEvent): PlayerKind<PlayerEvent> {
  return PLAYER_KINDS[event.kind];
}

/** Is this a join, a leave, or an input by a player? It may be asked of anything. */
export function isPlayerEvent(event: SharedEvent): event is PlayerEvent {
  return Object.hasOwn(PLAYER_KINDS, (Object(event) as SharedEvent).kind);
}

/** Is this a well-formed key, release or mouse event? */
export function isInput(value: unknown): value is Input {
  const event = Object(value) as Input;
  return (
    ["key", "release", "mouse"].includes(event.kind) &&
    Object.entries<Field>(kindOf(event).fields).every(([name, { test }]) =>
      test(Reflect.get(event, name)),
    )
  );
}

/** Refuses anything but a player's number. */
export function expectPlayer(caller: string, given: unknown): void {
  expectWhole(caller, "the player", given, 1);
}

/** Returns the event, having refused anything that cannot happen in a game for several players. */
export function expectSharedEvent(caller: string, given: unknown): SharedEvent {
  const event = given as SharedEvent;
  if (isPlayerEvent(event)) {
    for (const [name, { expect }] of Object.entries<Field>(playerKindOf(event).fields)) {
      expect(caller, Reflect.get(event, name), name);
    }
  } else if (expectEvent(caller, event).kind !== "tick") {
    const advice = isInput(event) ? `. Say who did it, as in by(1, ${showEvent(event)}).` : "";
    throw wrongArgument(caller, "join, leave, by or ticks", "an event for several", event, advice);
  }
  return event;
}

/** The code that builds an event of any kind. */
export function showAnyEvent(event: SharedEvent): string {
  if (!isPlayerEvent(event)) return showEvent(event);
  const rest = event.kind === "by" ? `, ${showEvent(event.event)}` : "";
  return `${event.kind}(${event.player}${rest})`;
}
