import { element } from "./dom.ts";
import type { View } from "../host.ts";

/** A screen reader hears of a changing scene at most this often, in milliseconds. */
const PAUSE = 1000;

/** Tells a screen reader what the scene says, whenever that changes. */
export interface Announcer {
  readonly element: HTMLElement;
  announce(view: View): void;
  /** Drops whatever is waiting to be said. */
  readonly hush: () => void;
}

export function createAnnouncer(): Announcer {
  const region = element("div", { class: "big-bang-speech", "aria-live": "polite" });
  let lastSpoke = -Infinity;
  let waiting: View | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hush(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function speak(): void {
    hush();
    lastSpoke = performance.now();
    const words = waiting?.describe() ?? "";
    if (words !== region.textContent) region.textContent = words;
  }

  return {
    element: region,
    announce(view) {
      waiting = view;
      const wait = lastSpoke + PAUSE - performance.now();
      if (view.isFinal || wait <= 0) speak();
      else timer ??= setTimeout(speak, wait);
    },
    hush,
  };
}
