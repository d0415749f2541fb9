import type { Host, Listener, Phase, Setup, View } from "../../src/host/host.ts";
import type { BigBangError } from "../../src/messages/errors.ts";

/** A host with no page: it remembers what it is told, and a test plays the player and the screen. */
export function fakeHost() {
  const told = {
    setup: undefined as Setup | undefined,
    listener: undefined as unknown as Listener,
    phases: [] as Phase[],
    views: [] as View[],
    failures: [] as { error: BigBangError; traceFile: string | undefined }[],
    saved: [] as string[],
    time: 0,
  };
  const host: Host = {
    open: (setup, listener) => void Object.assign(told, { setup, listener }),
    enter: (phase) => void told.phases.push(phase),
    show: (view) => void told.views.push(view),
    showFailure: (error, traceFile) => void told.failures.push({ error, traceFile }),
    save: (text) => void told.saved.push(text),
    now: () => told.time,
  };

  /** Lets time pass on a screen that refreshes `hertz` times a second. */
  function wait(seconds: number, hertz = 60) {
    for (let frame = 0; frame < Math.round(seconds * hertz); frame += 1) {
      told.time += 1000 / hertz;
      if (told.phases.at(-1) === "playing") told.listener.onFrame(told.time);
    }
  }

  return { host, told, wait };
}
