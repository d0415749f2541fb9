import { bigBang, sceneOf, type Running } from "big-bang-ts";
import { followBall } from "../../examples/breakout/player.ts";
import { breakout } from "../../examples/breakout/program.ts";
import type { World } from "../../examples/breakout/world.ts";
import { screen } from "./parts.ts";

/** With its wall already chosen, the game that plays itself has no countdown. */
const DEMO = breakout({ rows: 6, columns: 10 });

/** Keys with which a visitor is going elsewhere, and not starting to play. */
const PASSING_KEYS = /^(Tab|Shift|Control|Alt|Meta|Escape|F\d+)$/;

/**
 * Holds a game at its first tick until the visitor wants it, so that no life is lost unseen.
 * Meanwhile, as in an arcade, another game plays itself on top.
 */
export function waitForPlayer(game: Running<World>): void {
  game.pause();
  const cover = Object.assign(document.createElement("div"), { className: "demo" });
  const invitation = Object.assign(document.createElement("p"), { className: "invitation" });
  invitation.textContent = matchMedia("(pointer: coarse)").matches
    ? "Tap to play"
    : "Press ← or → to play";
  screen.append(cover, invitation);
  const sizing = new ResizeObserver(([canvas]) => {
    screen.style.setProperty("--shown-width", `${canvas?.contentRect.width ?? 0}px`);
  });
  screen.querySelectorAll("canvas").forEach((canvas) => sizing.observe(canvas));
  const stopDemo = matchMedia("(prefers-reduced-motion: reduce)").matches
    ? undefined
    : playDemo(cover);

  const listening = new AbortController();
  function begin(): void {
    listening.abort();
    sizing.disconnect();
    stopDemo?.();
    cover.remove();
    invitation.remove();
    game.resume();
  }

  // These hear an event before the game does, so the press that starts the game also counts in it.
  const options = { capture: true, signal: listening.signal };
  // A finger on the canvas may only be scrolling the page, so there it takes a whole click.
  screen.querySelector("canvas")?.addEventListener("click", begin, options);
  const buttons = screen.querySelector(".big-bang-touch");
  buttons?.addEventListener("click", begin, options);
  buttons?.addEventListener("pointerdown", begin, options);
  screen.addEventListener(
    "keydown",
    ({ key, ctrlKey, metaKey, altKey }) => {
      if (!PASSING_KEYS.test(key) && !ctrlKey && !metaKey && !altKey) begin();
    },
    options,
  );
  addEventListener("gamepadconnected", begin, options); // which its first press brings about
  game.done.then(begin, begin); // Restart or Debug has taken the game away
}

/** Has Breakout play itself in an element, over and over. Returns the function that stops it. */
function playDemo(cover: HTMLElement): () => void {
  cover.inert = true; // to the keyboard and to a screen reader, there is only the real game
  const parent = document.createElement("div");
  const style = document.createElement("style");
  style.textContent = ".big-bang > :not(canvas) { display: none }"; // the real game's buttons show
  cover.attachShadow({ mode: "closed" }).append(style, parent);
  let current: Running<World> | undefined;

  function playOnce(): void {
    parent.replaceChildren();
    const demo = bigBang({ ...DEMO, toSound: undefined }, { parent });
    demo.subscribe((_, event, world) => {
      if (event.kind === "tick") followBall(sceneOf(DEMO, world)).forEach(demo.send);
    });
    void demo.done.then(() => {
      if (current === demo) playOnce();
    });
    current = demo;
  }

  playOnce();
  return () => {
    current?.stop();
    current = undefined;
  };
}
