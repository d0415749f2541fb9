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
    const trace = game?.trace();
    clear();
    debugging = debug(program, { parent: screen });
    if (trace !== undefined && trace.events.length > 0) debugging.open(trace);
    reveal();
  }

  /** A program that can save holds somebody's work, which a stray click should not throw away. */
  function mayDiscard(): boolean {
    const { toSave, initial } = program;
    if (toSave === undefined) return true;
    const isUntouched = game !== undefined && toSave(game.world()) === toSave(initial);
    return isUntouched || confirm("Start again? Whatever you have not saved will be lost.");
  }

  function debugOrExplain(): void {
    startDebugger().catch((error: unknown) => {
      status.textContent = `The debugger did not load. ${String(error)}`;
    });
  }

  function startAgain(isInDebugger: boolean): void {
    if (!mayDiscard()) return;
    if (isInDebugger) debugOrExplain();
    else play();
  }

  restartButton.addEventListener("click", () => startAgain(debugging !== undefined));
  debugButton.addEventListener("click", () => {
    if (debugging === undefined) debugOrExplain();
    else startAgain(false);
  });
  // This hears a key before the game does, so an Enter that ends a game does not restart it too.
  screen.addEventListener(
    "keydown",
    ({ key, repeat, target }) => {
      if (isOver && key === "Enter" && !repeat && target instanceof HTMLCanvasElement)
        startAgain(false);
    },
    { capture: true },
  );
  return play();
}
