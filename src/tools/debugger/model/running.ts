import { createOutcome, type Running, type Subscriber } from "../../../host/running.ts";
import { expectFunction } from "../../../messages/arguments.ts";
import type { Trace } from "../../../world/trace/trace.ts";
import type { Session } from "./session.ts";
import { canGoOn } from "./step-result.ts";
import type { Playback } from "./playback.ts";
import type { StartedBy } from "./test-code.ts";

/**
 * What `bigBang` gives a program that starts itself, when the debugger has taken it over. Call it
 * after `session.load`. The listeners of the code before an edit are dropped.
 */
export function runningOf<W>(session: Session, origin: StartedBy = "bigBang"): Running<W> {
  const playback = (): Playback => session.playback() as Playback;
  const world = (): W => {
    const { timeline, playhead } = playback();
    return timeline.worldAt(Math.min(playhead.step(), timeline.reached())) as W;
  };
  const { done, finish } = createOutcome<W>();

  session.source.origin = origin;
  session.subscribers.clear();
  session.subscribers.add((_before, _event, after) => {
    if (!canGoOn(playback().timeline, playback().playhead.step())) finish(after as W);
  });
  // No step is ever taken from a first world that has already stopped.
  if (playback().timeline.reached() >= 0 && !canGoOn(playback().timeline, 0)) finish(world());
  return {
    done,
    world,
    trace: () => playback().timeline.trace(playback().playhead.step()) as Trace<W>,
    send: (event) => session.send(event),
    pause: () => session.handle({ kind: "pause" }),
    resume() {
      // Playing on from the past would throw away steps that the player is looking into.
      const { timeline, playhead } = playback();
      const isAtEnd = playhead.step() === timeline.lastStep();
      if (playhead.mode() === "paused" && isAtEnd) session.handle({ kind: "play" });
    },
    stop() {
      session.handle({ kind: "pause" });
      finish(world());
    },
    subscribe(listener) {
      expectFunction("subscribe", "the listener", listener);
      session.subscribers.add(listener as Subscriber<unknown>);
      return () => void session.subscribers.delete(listener as Subscriber<unknown>);
    },
  };
}
