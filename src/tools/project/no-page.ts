// What a student's file meets where there is no page: in Node, or in the playground's worker.
import { run } from "../../big-bang.ts";
import type { Host } from "../../host/host.ts";
import { createOutcome } from "../../host/running.ts";
import { BigBangError } from "../../messages/errors.ts";
import { eventsToPlayOn } from "../../together/play-on.ts";
import { createSharedPlay } from "../../together/shared-play.ts";
import { isShared } from "../../world/players/program.ts";
import { runFile, type Exports, type Game, type Runner } from "./runner.ts";
import { expectStartable, type Started } from "./started.ts";

const ignore = (): void => undefined;

/** A host with no screen, no player and no clock. */
const NO_HOST: Host = {
  ...{ open: ignore, enter: ignore, show: ignore, showFailure: ignore, save: ignore },
  now: () => 0,
};

/**
 * Runs a file, and gives the last program in it. No game is played, so a file that waits for the end
 * of one is either left waiting, or has that game stopped so that it can go on. `watch` wraps
 * the loader that the file itself calls.
 */
export function programIn(
  load: () => Promise<Exports>,
  loadFile: Runner["loadFile"],
  ifWaiting: "leave" | "stop" = "leave",
  watch = (loadForFile: Runner["loadFile"]) => loadForFile,
): Promise<Started | undefined> {
  return new Promise((resolve, reject) => {
    let last: Started | undefined;
    let awaited: Game | undefined;
    let [filesLoading, hasEnded] = [0, false];

    function checkWaiting(): void {
      if (awaited === undefined || filesLoading > 0 || hasEnded) return;
      if (ifWaiting === "stop") awaited.stop();
      else resolve(last);
    }

    const runner: Runner = {
      start(program, { seed = 0 }, by) {
        let game: Game | undefined;
        // No handler runs unless the file uses its game, so a bad one cannot spoil the other exports.
        function get(_: object, name: keyof Game): unknown {
          game ??= unseenGame({ program, by }, seed);
          if (name === "done") awaited = game;
          setTimeout(checkWaiting);
          return game[name];
        }
        last = { program, by };
        return new Proxy<Game>({} as Game, { get });
      },
      loadFile: watch((reader, address) => {
        filesLoading += 1;
        return loadFile(reader, address).finally(() => {
          filesLoading -= 1;
          setTimeout(checkWaiting);
        });
      }),
    };
    runFile(runner, load, ignore).then(() => {
      hasEnded = true;
      resolve(last);
    }, reject);
  });
}

/** A game as it stands when it has just started, with the least players that it takes. */
function unseenGame(started: Started, seed: number): Game {
  const { program } = started;
  expectStartable(started);
  if (!isShared(program)) return run(program, NO_HOST, seed);
  const outcome = createOutcome<unknown>();
  const play = createSharedPlay(program, seed, outcome);
  play.take(eventsToPlayOn([], program.players));
  play.draw();
  return { done: outcome.done, world: play.world, trace: play.trace, stop: () => play.stop() };
}

/**
 * Lets this code look for a `parent`, and find none. Code that asks whether there is a `document`
 * gets none, since it would take a yes for a whole page.
 */
export function lendDocument(code: string): void {
  if (!/(?<![\w.])document\s*\./.test(code) || /typeof document|\.document\b/.test(code)) return;
  const empty = { body: null, getElementById: () => null, querySelector: () => null };
  const refuse = (_: object, name: string | symbol): never => {
    throw new BigBangError(
      `document.${String(name)}: there is no page here. A program may use document only to find a parent.`,
    );
  };
  const get = (_: object, name: string): unknown =>
    name in empty ? Reflect.get(empty, name) : refuse(empty, name);
  Object.assign(globalThis, { document: new Proxy(empty, { get, set: refuse }) });
}
