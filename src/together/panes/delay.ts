import type { Player } from "../../world/players/event.ts";

/** Holds each player's inputs back for a while, as a slow network would. */
export interface Delay<T> {
  /** Passes it on after so many milliseconds, but never before an earlier one of that player's. */
  add(player: Player, input: T, milliseconds: number): void;
  /** Forgets what this player still has on the way. */
  drop(player: Player): void;
}

interface Waiting<T> {
  readonly input: T;
  readonly timer: ReturnType<typeof setTimeout>;
  isDue: boolean;
}

export function createDelay<T>(deliver: (input: T) => void): Delay<T> {
  const queues = new Map<Player, Waiting<T>[]>();

  function deliverDue(player: Player): void {
    // Delivering one may end the game, which drops the rest, so the queue is looked up each time.
    while (queues.get(player)?.[0]?.isDue === true) {
      deliver((queues.get(player)?.shift() as Waiting<T>).input);
    }
  }

  return {
    add(player, input, milliseconds) {
      const queue = queues.get(player) ?? [];
      if (milliseconds === 0 && queue.length === 0) {
        deliver(input);
        return;
      }
      const timer = setTimeout(() => {
        waiting.isDue = true;
        deliverDue(player);
      }, milliseconds);
      const waiting = { input, timer, isDue: false };
      queue.push(waiting);
      queues.set(player, queue);
    },
    drop(player) {
      for (const { timer } of queues.get(player) ?? []) clearTimeout(timer);
      queues.delete(player);
    },
  };
}
