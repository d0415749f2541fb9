import { play } from "../../../big-bang.ts";
import type { Host, Listener } from "../../../host/host.ts";
import type { Image } from "../../../render/index.ts";
import type { WorldEvent } from "../../../world/event.ts";
import type { Program } from "../../../world/program.ts";

/** A game on the move, under the same runtime as `bigBang`'s. */
export interface Motion {
  frame(time: number, speed: number): void;
  send(event: WorldEvent): void;
  /** Has it been stopped, has the game ended, or has the program failed? */
  hasEnded(): boolean;
  stop(): void;
}

/** What a motion moves. */
export interface Track<W> {
  readonly world: () => W;
  readonly step: (event: WorldEvent) => void;
  readonly show: (scene: Image) => void;
}

export function startMotion<W>(program: Program<W>, track: Track<W>): Motion {
  let listener: Listener | undefined;
  let hasEnded = false;
  let lastFrame: number | undefined;
  let gameTime = 0;

  // The timeline keeps the failure and the trace, so this host has no use for either.
  const host: Host = {
    open: (_, given) => (listener = given),
    enter: (phase) => (hasEnded = phase !== "playing"),
    show: ({ scene }) => track.show(scene),
    showFailure: () => undefined,
    save: () => undefined,
    now: () => performance.now(),
  };
  const running = play(program, host, { ...track, trace: () => ({ seed: 0, events: [] }) });

  return {
    frame(time, speed) {
      gameTime += (time - (lastFrame ?? time)) * speed;
      lastFrame = time;
      listener?.onFrame(gameTime);
    },
    send: running.send,
    hasEnded: () => hasEnded,
    stop: running.stop,
  };
}
