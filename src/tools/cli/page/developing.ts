// The page that `big-bang dev` serves: the debugger, under a list of what is wrong with the code.
import { element } from "../../../host/browser/dom.ts";
import { playVersion } from "../../../together/play-together.ts";
import { isShared } from "../../../world/players/program.ts";
import { attach } from "../../debugger/attach.ts";
import { runningOf } from "../../debugger/model/running.ts";
import type { Session } from "../../debugger/model/session.ts";
import { showThrown } from "../../../messages/show-value.ts";
import {
  loadAsGiven,
  runFile,
  type Exports,
  type Game,
  type Runner,
} from "../../project/runner.ts";
import { expectStartable } from "../../project/started.ts";
import { CHECK, CHECKED, EDITED, type Channel, type Edit } from "./channel.ts";

/** `load` imports the program as it was at a time that the server gave. */
export function develop(
  server: Channel,
  fileName: string,
  load: (time: number) => Promise<Exports>,
): void {
  const main = document.querySelector("main") as HTMLElement;
  const [loadError, typeErrors] = [createBanner(main, "alert"), createBanner(main, "status")];
  let session: Session | undefined;
  /** A game on a relay has no debugger, since nobody else would go back in time with it. */
  let relayed: { readonly game: Game; readonly parent: Element } | undefined;
  let newest = 0;
  let serverError: string | undefined;

  function leaveRelay(): void {
    relayed?.game.stop();
    relayed?.parent.remove();
    relayed = undefined;
  }

  function joinRelay(start: (parent: Element) => Game): Game {
    leaveRelay();
    session?.stop();
    session = undefined;
    const parent = main.appendChild(element("div"));
    try {
      relayed = { game: start(parent), parent };
    } catch (thrown) {
      parent.remove(); // the banner says why
      throw thrown;
    }
    loadError("", []);
    server.send(CHECK);
    return relayed.game;
  }

  function runnerAt({ time, code }: Edit): Runner {
    return {
      start(program, options, origin) {
        const { seed, relay } = options;
        // The debugger takes either kind, so it would not notice a call of the wrong function.
        if (isShared(program) || origin === "playTogether")
          expectStartable({ program, by: origin });
        if (time !== newest && (relay ?? relayed) !== undefined)
          throw new Error("A later edit has started.");
        if (isShared(program) && relay !== undefined) {
          return joinRelay((parent) => playVersion(program, { ...options, parent }, code));
        }
        leaveRelay();
        session ??= attach(main, { seed, source: `./${fileName}`, onError: console.error });
        // Of two quick edits, the earlier may be the later to load.
        if (time === newest || session.playback() === undefined) session.load(program);
        if (time === newest) loadError("", []);
        // The check holds up the server, so it waits until the game is there to be played.
        server.send(CHECK);
        return runningOf(session, origin);
      },
      loadFile: loadAsGiven,
      open: (trace) => session?.open(trace),
    };
  }

  function reload(edit: Edit): void {
    const { time } = edit;
    [newest, serverError] = [time, undefined];
    runFile(runnerAt(edit), () => load(time)).catch((thrown: unknown) => {
      if (time !== newest) return;
      console.error(thrown);
      server.send(CHECK);
      showLoadError(serverError ?? showThrown(thrown));
    });
  }

  function showLoadError(reason: string): void {
    const meanwhile =
      (session ?? relayed) === undefined ? "" : " Below is the last version that started.";
    loadError(`${fileName} does not run.${meanwhile}`, [reason]);
  }

  server.on(EDITED, (edit) => reload(edit as Edit));
  server.on(CHECKED, (found) => typeErrors("The type checker says:", found as string[]));
  // The browser says only that an import failed. The server knows why.
  server.on("vite:error", (payload) => {
    serverError = (payload as { err: Error }).err.message;
    showLoadError(serverError);
  });
  server.send(EDITED);
}

/** A box that is hidden while it has nothing to list. */
function createBanner(
  parent: Element,
  role: string,
): (heading: string, lines: readonly string[]) => void {
  const banner = element("div", { class: "banner", role, tabindex: "0" });
  parent.append(banner);
  return (heading, lines) => {
    const items = lines.map((line) => element("pre", {}, line));
    banner.replaceChildren(
      ...(lines.length === 0 ? [] : [element("strong", {}, heading), ...items]),
    );
  };
}
