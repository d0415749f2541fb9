// Who is in a game. The relay, a page of panes, the debugger and the search all keep to these rules.
import { mouse, release } from "../event.ts";
import { heldAfter, isButtonDown, NOTHING_HELD, type Held } from "../trace/held.ts";
import { by, leave, type Player, type SharedEvent } from "./event.ts";
import type { SharedProgram } from "./program.ts";

/** The least and the most players that a game takes. */
export type Seats = SharedProgram<unknown>["players"];

/** The players of a game after some events. */
export interface Roster {
  /** Those who are in it now, in order of joining, with what each is holding down. */
  readonly present: ReadonlyMap<Player, Held>;
  /** The number of whoever joins next. */
  readonly next: Player;
  /** The most who have been in it at once. */
  readonly most: number;
}

export const NOBODY: Roster = { present: /* @__PURE__ */ new Map(), next: 1, most: 0 };

/** The roster after one more event. */
export function rosterAfter(roster: Roster, event: SharedEvent): Roster {
  switch (event.kind) {
    case "join": {
      const present = new Map(roster.present).set(event.player, NOTHING_HELD);
      const next = Math.max(roster.next, event.player + 1);
      return { present, next, most: Math.max(roster.most, present.size) };
    }
    case "leave":
      return {
        ...roster,
        present: new Map([...roster.present].filter(([p]) => p !== event.player)),
      };
    case "by": {
      const held = roster.present.get(event.player);
      if (held === undefined) return roster;
      const present = new Map(roster.present).set(event.player, heldAfter(held, event.event));
      return { ...roster, present };
    }
    default:
      return roster;
  }
}

/** The clock starts when enough players are there at once, and then runs whoever leaves. */
export function hasStarted(roster: Roster, { min }: Seats): boolean {
  return roster.most >= min;
}

export function hasRoom(roster: Roster, { max }: Seats): boolean {
  return roster.present.size < max;
}

/** Could a live game have this event next? */
export function mayHappen(roster: Roster, seats: Seats, event: SharedEvent): boolean {
  switch (event.kind) {
    case "join":
      return event.player === roster.next && hasRoom(roster, seats);
    case "leave":
    case "by":
      return roster.present.has(event.player);
    case "tick":
      return hasStarted(roster, seats) && roster.present.size > 0;
    default:
      return false;
  }
}

/** The events by which a player lets go of every key, and of the mouse's button. */
export function lettingGo(roster: Roster, player: Player): readonly SharedEvent[] {
  const held = roster.present.get(player) ?? NOTHING_HELD;
  const button = held.mouse && isButtonDown(held) ? [held.mouse] : [];
  const inputs = [...held.keys.map(release), ...button.map(({ x, y }) => mouse(x, y, "button-up"))];
  return inputs.map((input) => by(player, input));
}

/** The events by which a player goes: nothing of theirs stays held. */
export function leaving(roster: Roster, player: Player): readonly SharedEvent[] {
  return [...lettingGo(roster, player), leave(player)];
}
