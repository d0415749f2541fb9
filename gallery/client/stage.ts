import { bigBang, type Program, type Running } from "big-bang-ts";
import type { Debugger } from "big-bang-ts/debugger";
import { debugButton, restartButton, screen, stage, status } from "./parts.ts";

/** Plays a program on the page's stage, and makes the buttons work. Returns the first game. */
export function showProgram<W>(program: Program<W>): Running<W> {
  let game: Running<W> | undefined;
  let debugging: Debugger | undefined;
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

  function play(): Running<W> {
    clear();
    const started = bigBang(program, { parent: screen });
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
    const { debug } = await import("big-bang-ts/debugger");
    if (game === undefined) return; // a second click came while the first was loading
    const trace = game.trace();
    clear();
    debugging = debug(program, { parent: screen });
    if (trace.events.length > 0) debugging.open(trace);
    reveal();
  }

  /** A program that can save holds somebody's work, which a stray click should not throw away. */
  function mayDiscard(): boolean {
    const { toSave, initial } = program;
    if (toSave === undefined) return true;
    const isUntouched = game !== undefined && toSave(game.world()) === toSave(initial);
    return isUntouched || confirm("Start again? Whatever you have not saved will be lost.");
  }

  function startAgain(): void {
    if (mayDiscard()) play();
  }

  function explain(error: unknown): void {
    status.textContent = `The debugger did not load. ${String(error)}`;
  }

  restartButton.addEventListener("click", startAgain);
  debugButton.addEventListener("click", () => {
    if (debugging === undefined) startDebugger().catch(explain);
    else startAgain();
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
  return play();
}
