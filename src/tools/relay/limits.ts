// What one relay takes. The limits that a page has to know as well are in the protocol.
import { MEGABYTE } from "../../messages/sizes.ts";
import { LONGEST_ABSENCE, LONGEST_SILENCE, MOST_STEPS } from "../../together/relayed/protocol.ts";

/** Times are in milliseconds. */
export const LIMITS = {
  /** Sockets of any kind, counting those that only fetch the page. */
  connections: 2000,
  rooms: 500,
  messageBytes: 1000,
  /** A page sends at most 30 moves and 100 repeats a second, beside what fingers can do. */
  messagesPerSecond: 200,
  /** After a stall in the network, ten seconds' messages arrive at once. */
  burst: 2000,
  heldKeys: 32,
  steps: MOST_STEPS,
  /** The logs of all the rooms together. */
  logBytes: 200 * MEGABYTE,
  /** A reader is sent nothing more while this much is waiting for it. The rest waits in the log. */
  backlogBytes: 64_000,
  /** How long a connection may say nothing, or stay at its backlog's limit. */
  silence: LONGEST_SILENCE,
  absence: LONGEST_ABSENCE,
  /** How long the seat of a closed tab is kept, in case it is only being reloaded. */
  reload: 3000,
  /** How long a room may go with no input. */
  idle: 30 * 60_000,
};

export type Limits = Readonly<typeof LIMITS>;
