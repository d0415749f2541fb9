// How a game through a relay stands, and the words for that.
import { countOf } from "../../messages/counts.ts";
import type { Player } from "../../world/players/event.ts";
import { hasStarted, type Roster, type Seats } from "../../world/players/roster.ts";
import type { News } from "./protocol.ts";

export type Status =
  | { readonly kind: "connecting" | "unreachable" | "full" | "catching-up" | "cut-off" }
  | {
      readonly kind: "playing";
      readonly player: Player;
      readonly roster: Roster;
      readonly news?: News;
    }
  | { readonly kind: "ended"; readonly reason: string };

/** For a player who typed the room's code: any code opens a room, a mistyped one too. */
export function doubtAboutCode(status: Status): string {
  const isAlone = status.kind === "playing" && status.roster.most === 1;
  return isAlone && !status.news?.hasOtherVersion
    ? " Nobody else is in this room. If they should be, check its code."
    : "";
}

export function statusInWords(status: Status, seats: Seats, relay: string): string {
  switch (status.kind) {
    case "connecting":
      return "Connecting…";
    case "unreachable":
      return `Cannot reach the relay at ${relay}. Is it running? Trying again…`;
    case "full":
      return `This room is full: the game takes ${countOf(seats.max, "player")}. Waiting for a seat…`;
    case "catching-up":
      return "Catching up…";
    case "cut-off":
      return "Lost the connection to the relay. Trying again…";
    case "playing":
      return [`You are player ${status.player}.`, ...company(status, seats)].join(" ");
    case "ended":
      return status.reason;
  }
}

function company({ roster, news }: Status & { kind: "playing" }, seats: Seats): readonly string[] {
  const count = roster.present.size;
  const isWaiting = !hasStarted(roster, seats);
  return [
    isWaiting
      ? `Waiting for ${countOf(seats.min - count, "more player")}.`
      : `The room has ${countOf(count, "player")}.`,
    ...(news?.away ?? []).map((player) => `Player ${player} is away.`),
    ...(news?.hasOtherVersion && (isWaiting || count === 1) ? [OTHER_VERSION] : []),
  ];
}

const OTHER_VERSION =
  "Someone with this code has another version of the game, and so is in another room. " +
  "Everyone needs the same program, with no Math.random or Date in its first world.";

/** `where` is such as "between step 200 and step 300". */
export function driftInWords(where: string): string {
  return (
    `The players' worlds drifted apart ${where}. Usually a handler is not pure: look for ` +
    "Math.random, Date, Math.sin or a variable outside the world."
  );
}
