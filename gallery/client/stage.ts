import {
  bigBang,
  simulate,
  type Program,
  type Running,
  type Trace,
  type WorldEvent,
} from "big-bang-ts";
import type { Session } from "../../src/tools/debugger/model/session.ts";
import { releasesAfter } from "../../src/tools/debugger/model/event-index.ts";
import { restartEvents } from "../../src/world/restart.ts";
import { debugButton, restartButton, screen, stage, status } from "./parts.ts";

/** Plays a program on the page's stage, and makes the buttons work. Returns the first game. */
export function showProgram<W>(program: Program<W>): Running<W> {
  let game: Running<W> | undefined;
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
  function play({ seed, events = [], from: first }: Partial<Trace<W>>): Running<W> {
    clear();
    from = first;
    const played =
      from === undefined ? program : { ...program, initial: from, onStart: (world: W) => world };
    const started = bigBang(played, { parent: screen, ...(seed === undefined ? {} : { seed }) });
    const offerAnother = (): void => {
      if (game !== started) return;
      isOver = true;
      status.textContent = "Press Enter or Restart to go again.";
    };
    started.done.then(offerAnother, offerAnother);
    game = started;
    catchUp(started, [...events, ...releasesAfter(events)]);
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
    debugging.load(program, { trace, isPlaying: trace.events.length === 0 });
    reveal();
  }

  function startAgain(): void {
    if (game === undefined) return;
    const events = restartEvents(program, game.trace(), game.world());
    // A program that can save holds somebody's work, which a stray click should not throw away.
    const isKept = program.toSave?.(game.world()) === program.toSave?.(simulate(program, events));
    if (isKept || confirm("Start again? Whatever you have not saved will be lost."))
      play({ events });
  }

  function explain(error: unknown): void {
    status.textContent = `The debugger did not load. ${String(error)}`;
  }

  restartButton.addEventListener("click", startAgain);
  debugButton.addEventListener("click", () => {
    if (debugging === undefined) startDebugger().catch(explain);
    else play(debugging.bookmark()?.trace as Trace<W>);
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

/** Applies events that are past. Sent from a subscriber, they are all taken before one drawing. */
function catchUp<W>(game: Running<W>, [first, ...rest]: readonly WorldEvent[]): void {
  if (first === undefined) return;
  const unsubscribe = game.subscribe(() => {
    unsubscribe();
    rest.forEach(game.send);
  });
  game.pause();
  game.send(first);
  game.resume();
}
