import { packStep } from "../../together/relayed/protocol.ts";
import type { SharedEvent } from "../../world/players/event.ts";

/** Every step of a game, as the text in which it is sent. */
export interface Log {
  readonly steps: () => number;
  readonly bytes: () => number;
  /** Adds a single step. */
  add(event: SharedEvent): void;
  /** A message with some of the steps that follow the first `from`, and how many it holds. */
  read(from: number): readonly [message: string, count: number];
}

/** Steps are stored as bytes in pieces of this many, and no message holds more. */
const PIECE = 500;

/** JSON has no line break of its own. */
const SEPARATOR = "\n";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export function createLog(): Log {
  const pieces: Uint8Array[] = [];
  let latest: string[] = [];
  let bytes = 0;
  return {
    steps: () => pieces.length * PIECE + latest.length,
    bytes: () => bytes,
    add(event) {
      if (latest.push(JSON.stringify(packStep(event))) < PIECE) return;
      const piece = encoder.encode(latest.join(SEPARATOR));
      pieces.push(piece);
      bytes += piece.length;
      latest = [];
    },
    read(from) {
      const piece = pieces[Math.floor(from / PIECE)];
      const all = piece === undefined ? latest : decoder.decode(piece).split(SEPARATOR);
      const steps = all.slice(from % PIECE);
      return [`{"kind":"steps","steps":[${steps.join(",")}]}`, steps.length];
    },
  };
}
