// One game: its seats, its clock and its log. It knows no socket and no timer, and is told the time.
import { createTicker } from "../../host/clock.ts";
import { showCount } from "../../messages/counts.ts";
import {
  CLOSE,
  stepsPerChecksum,
  unpackInput,
  type FromPage,
  type FromRelay,
  type Hello,
  type Last,
} from "../../together/relayed/protocol.ts";
import { TICK } from "../../world/event.ts";
import { by, join, type Input, type Player, type SharedEvent } from "../../world/players/event.ts";
import * as rules from "../../world/players/roster.ts";
import { createAgreement } from "./agreement.ts";
import type { Limits } from "./limits.ts";
import { createLog } from "./log.ts";

/** The relay's end of one page's connection. */
export interface Link {
  send(text: string): void;
  /** Tells the room, by `depart`, before it returns. The code is one of `CLOSE`. */
  close(code: number, reason: string): void;
  /** How many bytes have been sent, and have not yet left. */
  backlog(): number;
}

export interface Room {
  hasSeat(token: string): boolean;
  /** Gives a link its seat, new or old, or else closes it. */
  admit(link: Link, hello: Hello, now: number): void;
  receive(link: Link, message: Exclude<FromPage, Hello>, now: number): void;
  /** The link has closed. Its seat is kept for `keptFor` milliseconds. */
  depart(link: Link, keptFor: number, now: number): void;
  /** Ticks, frees seats, and sends whatever is due. */
  advance(now: number, hasOtherVersion: boolean): void;
  /** Ends the game for everyone, and lets its log go. */
  stop(code: number, reason: string, now: number): void;
  /** A room whose game has ended takes nobody new. */
  hasEnded(): boolean;
  isEmpty(): boolean;
  bytes(): number;
}

interface Seat {
  readonly player: Player;
  link: Link | undefined;
  /** When it is freed, if it has no link. */
  keptUntil: number;
}

/** How far one connection has got. */
interface Visit {
  readonly seat: Seat;
  sent: number;
  checksums: number;
  hasSentLast: boolean;
  /** The last news that it was sent, and when. */
  news: string;
  newsAt: number;
  /** When it last had room for a message. */
  clearAt: number;
}

/** Inputs go out with the next tick, or after this many milliseconds if that is sooner. */
const LONGEST_HOLD = 40;

/** Milliseconds between signs of life. */
const NEWS_GAP = 3000;

/** A long log goes out a little at a time, so that the other rooms keep their ticks. */
const PIECES_AT_ONCE = 8;

const TOO_EARLY = "The page sent a checksum of a step that it has not been sent.";

export const GAME_GONE =
  "The relay no longer has your seat: it was restarted, or you were away for too long.";

/** The first player's hello says what the game is. */
export function createRoom({ players, rate, seed }: Hello, limits: Limits, start: number): Room {
  const seats = new Map<string, Seat>();
  const visits = new Map<Link, Visit>();
  const ticker = createTicker(rate, () => 0);
  const agreement = createAgreement(stepsPerChecksum(rate));
  let log = createLog();
  let roster = rules.NOBODY;
  let [activeAt, sentAt] = [start, start];
  let endedAt: number | undefined;
  /** What is said to whoever comes back to a game that was stopped. */
  let farewell: readonly [code: number, reason: string] | undefined;

  function add(events: Iterable<SharedEvent>, now: number): void {
    for (const event of events) {
      if (endedAt !== undefined) return;
      if (log.steps() >= limits.steps) {
        const limit = showCount(limits.steps);
        stop(CLOSE.refused, `The game has reached the relay's limit of ${limit} steps.`, now);
        return;
      }
      log.add(event);
      roster = rules.rosterAfter(roster, event);
    }
  }

  function stop(code: number, reason: string, now: number): void {
    endedAt ??= now;
    farewell ??= [code, reason];
    for (const [link, visit] of visits) sendSteps(link, visit, now);
    for (const link of [...visits.keys()]) link.close(code, reason);
    log = createLog();
  }

  function admit(link: Link, { token, steps }: Hello, now: number): void {
    const old = seats.get(token);
    if (old === undefined && !rules.hasRoom(roster, players)) {
      link.close(CLOSE.full, "");
      return;
    }
    if (farewell === undefined && steps > log.steps()) {
      link.close(CLOSE.refused, GAME_GONE);
      return;
    }
    // The page may notice that a connection is lost before the relay does.
    if (old?.link !== undefined) replace(old.link, now);
    const seat = old ?? { player: roster.next, link, keptUntil: now };
    seats.set(token, seat);
    if (old === undefined) add([join(seat.player)], now);
    const news = { news: "", newsAt: now, clearAt: now };
    visits.set(link, { seat, sent: steps, checksums: 0, hasSentLast: false, ...news });
    [seat.link, activeAt] = [link, now];
    link.send(textOf({ kind: "welcome", player: seat.player, seed, steps: log.steps() }));
    if (farewell !== undefined) link.close(...farewell);
  }

  function replace(link: Link, now: number): void {
    depart(link, limits.absence, now);
    link.close(CLOSE.refused, "This player has connected again from another page.");
  }

  function depart(link: Link, keptFor: number, now: number): void {
    const seat = visits.get(link)?.seat;
    if (seat === undefined) return;
    visits.delete(link);
    [seat.link, seat.keptUntil] = [undefined, now + keptFor];
    add(rules.lettingGo(roster, seat.player), now);
    freeSeats(now);
  }

  function freeSeats(now: number): void {
    for (const [token, { player, link, keptUntil }] of seats) {
      if (link !== undefined || keptUntil > now) continue;
      seats.delete(token);
      add(rules.leaving(roster, player), now);
    }
  }

  function receive(link: Link, message: Exclude<FromPage, Hello>, now: number): void {
    const visit = visits.get(link);
    if (visit === undefined) return;
    const fault =
      message.kind === "input"
        ? takeInput(visit, unpackInput(message.input), now)
        : message.kind === "checksum"
          ? takeChecksum(visit, message.hash, now)
          : takeLast(visit, message, now);
    if (fault !== undefined) link.close(CLOSE.refused, fault);
  }

  // Each of these three gives the reason for which the message is refused, if it is.

  function takeInput({ seat: { player } }: Visit, input: Input, now: number): string | undefined {
    activeAt = now;
    add([by(player, input)], now);
    const held = roster.present.get(player)?.keys.length ?? 0;
    return held > limits.heldKeys
      ? `A player can hold ${limits.heldKeys} keys at most.`
      : undefined;
  }

  function takeChecksum(visit: Visit, hash: string, now: number): string | undefined {
    if (visit.checksums * stepsPerChecksum(rate) > visit.sent) return TOO_EARLY;
    const drift = agreement.checksum(visit.checksums, hash);
    visit.checksums += 1;
    if (drift !== undefined) stop(CLOSE.drift, drift, now);
    return undefined;
  }

  function takeLast(visit: Visit, last: Last, now: number): string | undefined {
    if (last.step > visit.sent) return TOO_EARLY;
    if (!last.isOver && endedAt === undefined) return "Nobody's game is over.";
    visit.hasSentLast = true;
    endedAt ??= now;
    const drift = agreement.last(last);
    if (drift !== undefined) stop(CLOSE.drift, drift, now);
    return undefined;
  }

  function advance(now: number, hasOtherVersion: boolean): void {
    freeSeats(now);
    const before = log.steps();
    if (visits.size > 0 && rules.mayHappen(roster, players, TICK)) add(ticker.ticksAt(now), now);
    else ticker.reset();
    if (endedAt !== undefined) dismiss(now - endedAt > limits.absence);
    else if (now - activeAt > limits.idle) {
      stop(
        CLOSE.refused,
        `Nobody has played in this room for ${limits.idle / 60_000} minutes.`,
        now,
      );
    }
    if (log.steps() === before && now - sentAt < LONGEST_HOLD) return;
    sentAt = now;
    const away = [...seats.values()].flatMap(({ player, link }) => (link ? [] : [player]));
    const news = textOf({ kind: "news", away, hasOtherVersion, isOver: endedAt !== undefined });
    for (const [link, visit] of visits) update(link, visit, news, now);
  }

  /** Those whose game is over stay until everyone's last world has been compared. */
  function dismiss(isLate: boolean): void {
    if (!isLate && [...visits.values()].some(({ hasSentLast }) => !hasSentLast)) return;
    for (const link of [...visits.keys()]) link.close(CLOSE.done, "The game is over.");
  }

  function sendSteps(link: Link, visit: Visit, now: number): void {
    for (let left = PIECES_AT_ONCE; left > 0 && link.backlog() < limits.backlogBytes; left -= 1) {
      visit.clearAt = now;
      if (visit.sent >= log.steps()) return;
      const [message, count] = log.read(visit.sent);
      visit.sent += count;
      link.send(message);
    }
  }

  function update(link: Link, visit: Visit, news: string, now: number): void {
    sendSteps(link, visit, now);
    if (now - visit.clearAt > limits.silence) {
      link.close(CLOSE.lost, "The page reads too slowly.");
      return;
    }
    // News comes after the steps, so that "the game is over" finds the page with all of them.
    if (visit.clearAt < now || visit.sent < log.steps()) return;
    if (news === visit.news && now - visit.newsAt < NEWS_GAP) return;
    [visit.news, visit.newsAt] = [news, now];
    link.send(news);
  }

  return {
    hasSeat: (token) => seats.has(token),
    admit,
    receive,
    depart,
    advance,
    stop,
    hasEnded: () => endedAt !== undefined,
    isEmpty: () => seats.size === 0,
    bytes: () => log.bytes(),
  };
}

function textOf(message: FromRelay): string {
  return JSON.stringify(message);
}
