// What a person could do next. Generated play keeps to it, also while it shrinks.
import type { MouseAction, WorldEvent } from "../../../world/event.ts";
import type { Player, SharedEvent } from "../../../world/players/event.ts";
import { isShared, type AnyProgram, type SharedProgram } from "../../../world/players/program.ts";
import {
  hasRoom,
  leaving,
  mayHappen,
  NOBODY,
  rosterAfter,
  type Roster,
} from "../../../world/players/roster.ts";
import type { Program } from "../../../world/program.ts";
import { heldAfter, NOTHING_HELD, type Held } from "../../../world/trace/held.ts";

/** The fields of a program that decide what input it can get. */
export type Device = Pick<Program<never>, "keyRepeat"> & { readonly onRelease?: unknown };

type Rules = {
  readonly [E in WorldEvent as E["kind"]]: (event: E, held: Held, device: Device) => boolean;
};

const OVER_THE_SCENE: readonly MouseAction[] = ["move", "button-down", "leave"];
const BUTTON_HELD: readonly MouseAction[] = ["drag", "button-up"];

/** What the mouse can do after each thing that it does. */
const NEXT_ACTIONS: Readonly<Record<MouseAction, readonly MouseAction[]>> = {
  enter: OVER_THE_SCENE,
  move: OVER_THE_SCENE,
  "button-down": BUTTON_HELD,
  drag: BUTTON_HELD,
  "button-up": OVER_THE_SCENE,
  leave: ["enter"],
};

const IS_POSSIBLE: Rules = {
  tick: () => true,
  // A keyboard repeats only the key that went down last.
  key: ({ key }, { keys }, { keyRepeat }) =>
    !keys.includes(key) || (keyRepeat !== false && keys.at(-1) === key),
  release: ({ key }, { keys }) => keys.includes(key),
  mouse: ({ action }, { mouse }) =>
    mouse === undefined
      ? !BUTTON_HELD.includes(action)
      : NEXT_ACTIONS[mouse.action].includes(action),
  load: () => true,
};

/** Could a person do this next? */
export function isPossible(device: Device, held: Held, event: WorldEvent): boolean {
  return (IS_POSSIBLE[event.kind] as (event: WorldEvent, held: Held, device: Device) => boolean)(
    event,
    held,
    device,
  );
}

/** What is held after an event. Without an `onRelease`, a press stands for the whole tap. */
export function holding({ onRelease }: Device, held: Held, event: WorldEvent): Held {
  return event.kind === "key" && onRelease === undefined ? held : heldAfter(held, event);
}

/** These events without those that a person could not have done, such as a release with no press. */
export function possiblePlay(
  device: Device,
  events: readonly WorldEvent[],
  heldAtFirst = NOTHING_HELD,
): readonly WorldEvent[] {
  let held = heldAtFirst;
  return events.filter((event) => {
    if (!isPossible(device, held, event)) return false;
    held = holding(device, held, event);
    return true;
  });
}

/** Like `holding`, for the players of a shared game. */
export function rosterHolding({ onRelease }: Device, roster: Roster, event: SharedEvent): Roster {
  const isTap = event.kind === "by" && event.event.kind === "key" && onRelease === undefined;
  return isTap ? roster : rosterAfter(roster, event);
}

/**
 * Like `possiblePlay`, for several players. Whoever joins gets the next number, and their later
 * events follow them. Whoever leaves first lets go of what they hold.
 */
export function possibleSharedPlay<W>(
  program: SharedProgram<W>,
  events: readonly SharedEvent[],
  rosterAtFirst = NOBODY,
): readonly SharedEvent[] {
  let roster = rosterAtFirst;
  const newNumbers = new Map<Player, Player>();

  function mended(event: SharedEvent): readonly SharedEvent[] {
    if (!("player" in event)) return mayHappen(roster, program.players, event) ? [event] : [];
    // A number that was not there at first means nobody until it joins.
    const isOld = rosterAtFirst.present.has(event.player);
    const player = newNumbers.get(event.player) ?? (isOld ? event.player : 0);
    const held = roster.present.get(player);
    if (event.kind === "join") {
      if (held !== undefined || !hasRoom(roster, program.players)) return [];
      newNumbers.set(event.player, roster.next);
      return [{ ...event, player: roster.next }];
    }
    if (held === undefined) return [];
    if (event.kind === "leave") return leaving(roster, player);
    return isPossible(program, held, event.event) ? [{ ...event, player }] : [];
  }

  return events.flatMap((event) => {
    const kept = mended(event);
    for (const each of kept) roster = rosterHolding(program, roster, each);
    return kept;
  });
}

/** A play that has been cut about, as one that this program could have: from its start, or from some moment. */
export function mendedPlay<W>(
  program: AnyProgram<W>,
  events: readonly SharedEvent[],
  from?: { readonly held: Held; readonly roster: Roster },
): readonly SharedEvent[] {
  return isShared(program)
    ? possibleSharedPlay(program, events, from?.roster)
    : possiblePlay(program, events as readonly WorldEvent[], from?.held);
}
