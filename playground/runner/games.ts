import { setupOf } from "../../src/host/host.ts";
import { runningOf } from "../../src/tools/debugger/model/running.ts";
import { traceIn } from "../../src/tools/debugger/model/saved-files.ts";
import { createSession, type Session } from "../../src/tools/debugger/model/session.ts";
import type { Command } from "../../src/tools/debugger/protocol.ts";
import { packReport } from "../../src/tools/debugger/pack-report.ts";
import { BigBangError } from "../../src/messages/errors.ts";
import type { Runner } from "../../src/tools/project/runner.ts";
import { expectStartable } from "../../src/tools/project/started.ts";
import { seenBy, type AnyProgram } from "../../src/world/players/program.ts";
import { serializeTrace } from "../../src/world/trace/serialize-trace.ts";
import type { FailedPlay } from "./checks.ts";
import type { Play, Post } from "./protocol.ts";
import { batched, lightened, reworded } from "./reports.ts";

/** More games than this in one go must come from a loop. */
const MOST_AT_ONCE = 10;

const NO_NETWORK =
  "The playground has no network, so it leaves the relay out, and every player is on this page.";

/** The stage, as the sandbox sees it: one game at a time, each under the debugger. */
export interface Games extends Omit<Runner, "loadFile"> {
  debug(play: FailedPlay): void;
  /** Ends the game, and gives its play for the next run to go through. */
  finish(): Play | undefined;
  readonly playback: Session["playback"];
  handle(game: number, command: Command): void;
}

export interface GameOptions {
  readonly post: Post;
  /** While this holds, a game is made but not shown, so it gets no frames. */
  readonly isQuiet: () => boolean;
  /** What a game that starts now should go through. */
  readonly play: () => Play | undefined;
  readonly onError: (error: Error, program: object) => void;
  /** Is given each `Running`, which is not worth printing. */
  readonly hush: (value: object) => void;
}

export function createGames({ post, isQuiet, play, onError, hush }: GameOptions): Games {
  let current: Session | undefined;
  let [game, recent] = [0, 0];

  function begin<W>(program: AnyProgram<W>, seed?: number): Session {
    if ((recent += 1) === 1) setTimeout(() => (recent = 0));
    if (recent > MOST_AT_ONCE) {
      throw new BigBangError("bigBang: was called again and again. A program needs only one call.");
    }
    current?.stop();
    const [id, isShown] = [(game += 1), !isQuiet()];
    if (isShown) post({ kind: "game", game, wantsKeys: setupOf(seenBy(program)).wantsKeys });
    current = createSession(
      batched((report) => {
        if (!isShown || id !== game) return;
        post({ kind: "report", report: packReport(lightened(reworded(report))) });
      }),
      { seed, onError: (error) => onError(error, program) },
    );
    return current;
  }

  return {
    start(program, { seed, relay }, by) {
      expectStartable({ program, by });
      const session = begin(program, seed);
      const last = play();
      session.load(program, last && { ...last, trace: traceIn("The last play", last.trace) });
      if (relay !== undefined) session.note(NO_NETWORK);
      const running = runningOf(session, by);
      hush(running);
      return running;
    },
    open: (trace) => current?.open(trace),
    debug({ program, failure }) {
      begin(program).load(program, { trace: failure.trace, note: failure.message });
    },
    finish() {
      const bookmark = current?.bookmark();
      current?.stop();
      return bookmark && { ...bookmark, trace: serializeTrace(bookmark.trace) };
    },
    playback: () => current?.playback(),
    handle(id, command) {
      if (id !== game) return;
      current?.handle(command);
      post({ kind: "obeyed" });
    },
  };
}
