import type { Undo } from "./dom.ts";

/** Calls `onFrame` before each refresh of the screen. A hidden tab has none. */
export function listenToFrames(onFrame: (time: number) => void): Undo {
  let request = requestAnimationFrame(function frame(time) {
    request = requestAnimationFrame(frame); // first, so that `onFrame` can cancel it
    onFrame(time);
  });
  return () => cancelAnimationFrame(request);
}
