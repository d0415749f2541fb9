// All the rooms of one relay, and the checks on each connection. Like a room, it knows no socket.
import { CLOSE, readFromPage, ROOM_CODE, type Hello } from "../../together/relayed/protocol.ts";
import type { Limits } from "./limits.ts";
import { createRoom, GAME_GONE, type Link, type Room } from "./room.ts";

/** What a socket tells the relay. */
export interface Client {
  onMessage(data: unknown): void;
  /** A ping or a pong. */
  onSignOfLife(): void;
  onClose(code: number): void;
}

export interface Relay {
  /** `code` is the room that the socket's address names. */
  connect(socket: Link, code: string): Client;
  /** To be called every few milliseconds. */
  advance(): void;
}

/** A room is known by its code together with all that a hello says of the program. */
interface Name {
  readonly code: string;
  readonly program: string;
}

interface Connection {
  readonly link: Link;
  room: Room | undefined;
  heardAt: number;
  /** How many messages it may send, as of `heardAt`. */
  allowance: number;
}

/** `now` gives the time in milliseconds. */
export function createRelay(limits: Limits, now: () => number): Relay {
  const rooms = new Map<Room, Name>();
  const connections = new Set<Connection>();

  function connect(socket: Link, code: string): Client {
    const link: Link = {
      ...socket,
      close(closeCode, reason) {
        if (drop(connection, closeCode)) socket.close(closeCode, reason);
      },
    };
    const connection: Connection = {
      link,
      room: undefined,
      heardAt: now(),
      allowance: limits.burst,
    };
    connections.add(connection);
    if (!ROOM_CODE.test(code)) link.close(CLOSE.refused, "The address names no room.");
    return {
      onMessage(data) {
        if (connections.has(connection)) receive(connection, code, data);
      },
      onSignOfLife() {
        // Until it has said hello, nothing else keeps a connection open.
        if (connection.room !== undefined) hear(connection, 1);
      },
      onClose: (closeCode) => void drop(connection, closeCode),
    };
  }

  /** Forgets a connection, and says whether it was still known. */
  function drop(connection: Connection, code: number): boolean {
    if (!connections.delete(connection)) return false;
    const isFinal = code === CLOSE.done || code === CLOSE.refused || code === CLOSE.drift;
    const keptFor = isFinal ? 0 : code === CLOSE.unloaded ? limits.reload : limits.absence;
    connection.room?.depart(connection.link, keptFor, now());
    return true;
  }

  /** Takes a message's cost from the allowance, and says whether there was enough. */
  function hear(connection: Connection, cost: number): boolean {
    const time = now();
    const earned = ((time - connection.heardAt) * limits.messagesPerSecond) / 1000;
    connection.allowance = Math.min(limits.burst, connection.allowance + earned) - cost;
    connection.heardAt = time;
    if (connection.allowance >= 0) return true;
    const reason = `The page sent more than ${limits.messagesPerSecond} messages a second.`;
    connection.link.close(CLOSE.refused, reason);
    return false;
  }

  function receive(connection: Connection, code: string, data: unknown): void {
    const { link, room } = connection;
    const message = readFromPage(data);
    // Catching up takes thousands of checksums. They are free, since the log bounds their number.
    if (!hear(connection, message.kind === "checksum" ? 0 : 1)) return;
    if (message.kind === "unreadable") link.close(CLOSE.refused, message.reason);
    else if (message.kind === "hello" && room === undefined) admit(connection, code, message);
    else if (message.kind !== "hello" && room !== undefined) room.receive(link, message, now());
    else link.close(CLOSE.refused, "A page says hello first, and only once.");
  }

  function admit(connection: Connection, code: string, hello: Hello): void {
    const { link } = connection;
    const program = [hello.program, hello.players.min, hello.players.max, hello.rate].join();
    const named = [...rooms]
      .filter(([, name]) => name.code === code && name.program === program)
      .map(([room]) => room);
    const own = named.find((room) => room.hasSeat(hello.token));
    // A page that has some steps is in the middle of a game, and no other game will do for it.
    if (own === undefined && hello.steps > 0) {
      link.close(CLOSE.refused, GAME_GONE);
      return;
    }
    const known = own ?? named.find((room) => !room.hasEnded() && !room.isEmpty());
    if (known === undefined && rooms.size >= limits.rooms) {
      link.close(CLOSE.refused, `The relay is full: it has ${limits.rooms} rooms.`);
      return;
    }
    connection.room = known ?? createRoom(hello, limits, now());
    rooms.set(connection.room, { code, program });
    connection.room.admit(link, hello, now());
  }

  function advance(): void {
    const time = now();
    for (const { link, heardAt } of connections) {
      if (time - heardAt > limits.silence) link.close(CLOSE.lost, "The page has fallen silent.");
    }
    const versions = new Map<string, number>();
    for (const [room, { code }] of rooms) {
      if (room.isEmpty()) rooms.delete(room);
      else if (!room.hasEnded()) versions.set(code, (versions.get(code) ?? 0) + 1);
    }
    for (const [room, { code }] of rooms) room.advance(time, (versions.get(code) ?? 0) > 1);
    limitMemory(time);
  }

  /** The room that has taken most is the one that pays. */
  function limitMemory(time: number): void {
    const all = [...rooms.keys()];
    if (all.reduce((sum, room) => sum + room.bytes(), 0) <= limits.logBytes) return;
    const largest = all.reduce((one, other) => (other.bytes() > one.bytes() ? other : one));
    largest.stop(CLOSE.refused, "The relay is out of memory, and this was its longest game.", time);
  }

  return { connect, advance };
}
