// The load: players who speak the protocol as a page does, and time each other's inputs.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import {
  PROTOCOL_VERSION,
  stepsPerChecksum,
  type FromPage,
  type FromRelay,
} from "../../src/together/relayed/protocol.ts";

export const TICKS_PER_SECOND = 28;

/** Each player sends ten inputs a second on average, at random moments. In milliseconds. */
const MEAN_GAP = 100;

/** An input that has not arrived this many milliseconds after the last was sent is lost. */
const GRACE = 2000;

interface Player {
  readonly socket: WebSocket;
  /** When each of its inputs was sent. */
  readonly sentAt: number[];
}

export type Room = readonly Player[];

export interface Tally {
  /** Each input is due at every player of its room, the sender too. */
  readonly expected: number;
  readonly lost: number;
  /** From sending to arrival, in milliseconds, shortest first. */
  readonly delays: Float64Array;
  readonly tickRate: number;
}

function send({ socket }: Player, message: FromPage): void {
  socket.send(JSON.stringify(message));
}

export async function seat(url: string, rooms: number, size: number): Promise<readonly Room[]> {
  const all: Player[][] = Array.from({ length: rooms }, () => []);
  for (const [number, room] of all.entries()) {
    while (room.length < size) {
      const player = { socket: new WebSocket(`${url}?room=R${number}`), sentAt: [] };
      await once(player.socket, "open");
      const game = {
        program: "0".repeat(16),
        players: { min: size, max: size },
        rate: TICKS_PER_SECOND,
      };
      const token = randomBytes(16).toString("hex");
      send(player, { kind: "hello", version: PROTOCOL_VERSION, ...game, seed: 0, token, steps: 0 });
      room.push(player);
    }
  }
  return all;
}

/** Plays for this many milliseconds. What it gives waits for the last inputs, and counts. */
export async function play(
  rooms: readonly Room[],
  duration: number,
): Promise<() => Promise<Tally>> {
  const delays: number[] = [];
  const end = performance.now() + duration;
  let ticks = 0;

  // An input is a move, whose x is its sender's place in the room and whose y is its number.
  function listen(room: Room, player: Player): void {
    const due = room.map(() => 0);
    let steps = 0;
    player.socket.on("message", (data: Buffer) => {
      const [message, now] = [JSON.parse(String(data)) as FromRelay, performance.now()];
      for (const step of message.kind === "steps" ? message.steps : []) {
        if (steps++ % stepsPerChecksum(TICKS_PER_SECOND) === 0)
          send(player, { kind: "checksum", hash: "00000000" });
        if (step === 0) ticks += now < end ? 1 : 0;
        else if (typeof step[1] !== "string" && step[1].length === 3) {
          const [, place, number] = step[1];
          if (number !== due[place]) continue;
          due[place] = number + 1;
          delays.push(now - (room[place]?.sentAt[number] ?? NaN));
        }
      }
    });
  }

  async function act(player: Player, place: number): Promise<void> {
    for (let at = performance.now(); (at += 2 * MEAN_GAP * Math.random()) < end;) {
      await sleep(at - performance.now());
      send(player, {
        kind: "input",
        input: ["move", place, player.sentAt.push(performance.now()) - 1],
      });
    }
  }

  for (const room of rooms) for (const player of room) listen(room, player);
  await Promise.all(rooms.flatMap((room) => room.map(act)));

  return async () => {
    await sleep(GRACE);
    const players = rooms.flat();
    for (const { socket } of players) socket.terminate();
    const expected = rooms
      .flatMap((room) => room.map(({ sentAt }) => sentAt.length * room.length))
      .reduce((sum, count) => sum + count);
    const tickRate = (1000 * ticks) / players.length / duration;
    return {
      expected,
      lost: expected - delays.length,
      delays: Float64Array.from(delays).sort(),
      tickRate,
    };
  };
}
