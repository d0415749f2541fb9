import type { Program, Running } from "big-bang-ts";
import { setupOf } from "../../src/host/host.ts";
import type { Options } from "../../src/host/running.ts";
import { runningOf } from "../../src/tools/debugger/model/running.ts";
import { createSession, type Session } from "../../src/tools/debugger/model/session.ts";
import type { StartedBy } from "../../src/tools/debugger/model/test-code.ts";
import type { Command } from "../../src/tools/debugger/protocol.ts";
import { packReport } from "../../src/tools/debugger/pack-report.ts";
import { BigBangError } from "../../src/messages/errors.ts";
import { expectFunction, expectOptions } from "../../src/messages/arguments.ts";
import { expectProgram } from "../../src/world/guards/expect-program.ts";
import type { FailedPlay } from "./checks.ts";
import type { StandIns } from "./packages.ts";
import type { Post } from "./protocol.ts";
import { batched, lightened } from "./reports.ts";

/** More games than this in one go must come from a loop. */
const MOST_AT_ONCE = 10;

/** The stage, as the sandbox sees it: one game at a time, each under the debugger. */
export interface Games {
  readonly standIns: Required<Pick<NonNullable<StandIns["library"]>, "bigBang" | "animate">>;
  /** `origin` is how the file handed its program over, which "Copy as test" has to know. */
  play(origin: StartedBy, program: Program<unknown>): void;
  hasStarted(): boolean;
  debug(play: FailedPlay): void;
  handle(game: number, command: Command): void;
}

export interface GameOptions {
  readonly post: Post;
  /** While this holds, a game is made but not shown, so it gets no frames. */
  readonly isQuiet: () => boolean;
  readonly onError: (error: Error) => void;
  /** Is given each `Running`, which is not worth printing. */
  readonly hush: (value: object) => void;
}

export function createGames({ post, isQuiet, onError, hush }: GameOptions): Games {
  let current: Session | undefined;
  let [game, recent] = [0, 0];

  function begin<W>(program: Program<W>, seed?: number): Session {
    if ((recent += 1) === 1) setTimeout(() => (recent = 0));
    if (recent > MOST_AT_ONCE) {
      throw new BigBangError("bigBang: was called again and again. A program needs only one call.");
    }
    current?.stop();
    const [id, isShown] = [(game += 1), !isQuiet()];
    if (isShown) post({ kind: "game", game, wantsKeys: setupOf(program).wantsKeys });
    current = createSession(
      batched((report) => {
        if (isShown && id === game) post({ kind: "report", report: packReport(lightened(report)) });
      }),
      { seed, onError },
    );
    return current;
  }

  function play<W>(origin: StartedBy, program: Program<W>, options: Options = {}): Running<W> {
    expectOptions("bigBang", options, ["parent", "seed"]);
    expectProgram("bigBang", program);
    const session = begin(program, options.seed);
    session.load(program);
    const running = runningOf<W>(session, origin);
    hush(running);
    return running;
  }

  return {
    play,
    standIns: {
      bigBang: (program, options) => play("bigBang", program, options),
      animate(draw, options) {
        expectFunction("animate", "the first argument", draw);
        return play("animate", { initial: 0, onTick: (count) => count + 1, toDraw: draw }, options);
      },
    },
    hasStarted: () => game > 0,
    debug({ program, failure }) {
      begin(program).load(program, { trace: failure.trace, note: failure.message });
    },
    handle(id, command) {
      if (id !== game) return;
      current?.handle(command);
      post({ kind: "obeyed" });
    },
  };
}
