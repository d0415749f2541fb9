// A busy thread cannot answer the page's pings, but it can still say what it is busy with.
import type { Program } from "big-bang-ts";
import type { News, Post } from "./protocol.ts";

/** Milliseconds between two beats. */
const INTERVAL = 500;

/** A loop asks the time only once in this many turns, which keeps it quick. */
const TURNS = 256;

export interface Pulse {
  /** Called at each turn of each of the student's loops, so that an endless one can be named. */
  readonly loop: (file: string, line: number) => void;
  /** The same program, whose handlers show that a long search is getting somewhere. */
  watched<W>(program: Program<W>): Program<W>;
  /** The thread has just been idle, so whatever ran before has ended. */
  rest(): void;
}

export function createPulse(post: Post): Pulse {
  const lastBeats = { looping: 0, searching: 0 };
  let turns = 0;

  function beat(news: News & { readonly kind: keyof typeof lastBeats }): void {
    const now = performance.now();
    if (now - lastBeats[news.kind] < INTERVAL) return;
    lastBeats[news.kind] = now;
    post(news);
  }

  function watchedHandler(handler: unknown): unknown {
    if (typeof handler !== "function") return handler;
    return (...args: unknown[]): unknown => {
      beat({ kind: "searching" });
      return Reflect.apply(handler, undefined, args);
    };
  }

  return {
    loop(file, line) {
      if ((turns += 1) % TURNS === 0) beat({ kind: "looping", place: { file, line } });
    },
    watched<W>(program: Program<W>): Program<W> {
      if (typeof program !== "object" || (program as unknown) === null) return program;
      const fields = Object.entries(program).map(([name, field]): [string, unknown] => [
        name,
        name === "initial" ? field : watchedHandler(field),
      ]);
      return Object.fromEntries(fields) as unknown as Program<W>;
    },
    rest() {
      lastBeats.looping = performance.now();
    },
  };
}
