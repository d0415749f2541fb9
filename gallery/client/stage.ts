import type { SharedRunning } from "big-bang-ts/together";
import type { Session } from "../../src/tools/debugger/model/session.ts";
import type { AnyTrace } from "../../src/world/trace/trace.ts";
import type { Playable } from "./games.ts";
import { debugButton, restartButton, screen, stage, status } from "./parts.ts";

/** Plays a program on the page's stage, and makes the buttons work. Returns the first game. */
export function showProgram<W, G extends SharedRunning<W>>(playable: Playable<W, G>): G {
  let game: G | undefined;
  /** The first world of that game, if it came from a trace that has one of its own. */
  let from: W | undefined;
  let debugging: Session | undefined;
  let isOver = false;

  function clear(): void {
    game?.stop();
    debugging?.stop();
    [game, debugging, isOver] = [undefined, undefined, false];
    screen.replaceChildren();
    status.textContent = "";
  }

  function reveal(): void {
    stage.classList.toggle("debugging", debugging !== undefined);
    debugButton.setAttribute("aria-pressed", String(debugging !== undefined));
    screen.querySelector("canvas")?.focus({ preventScroll: true });
  }

  /** Starts a game in which these events have already happened. */
  function play(past: Partial<AnyTrace<W>>): G {
    clear();
    from = past.from;
    const started = playable.start(past);
    const offerAnother = (): void => {
      if (game !== started) return;
      isOver = true;
      status.textContent = "Press Enter or Restart to go again.";
    };
    started.done.then(offerAnother, offerAnother);
    game = started;
    reveal();
    return started;
  }

  /** Opens the debugger, on the play so far if there is one: a glitch that was seen is kept. */
  async function startDebugger(): Promise<void> {
    const { attach } = await import("../../src/tools/debugger/attach.ts");
    if (game === undefined) return; // a second click came while the first was loading
    const trace = { ...game.trace(), ...(from === undefined ? {} : { from }) };
    clear();
    debugging = attach(screen, {});
    debugging.load(playable.program, { trace, isPlaying: trace.events.length === 0 });
    reveal();
  }

  function startAgain(): void {
    if (game === undefined) return;
    const events = playable.restart(game);
    if (events !== undefined) play({ events });
  }

  function explain(error: unknown): void {
    status.textContent = `The debugger did not load. ${String(error)}`;
  }

  restartButton.addEventListener("click", startAgain);
  debugButton.addEventListener("click", () => {
    if (debugging === undefined) startDebugger().catch(explain);
    else play(debugging.bookmark()?.trace as AnyTrace<W>);
  });
  // This hears a key before the game does, so an Enter that ends a game does not restart it too.
  screen.addEventListener(
    "keydown",
    ({ key, repeat, target }) => {
      const isInGame = target instanceof HTMLCanvasElement;
      if (isOver && isInGame && key === "Enter" && !repeat) startAgain();
    },
    { capture: true },
  );
  return play({});
}
