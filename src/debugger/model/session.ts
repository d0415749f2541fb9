// The debugger's model. It touches no page, so it can run in a worker or in a test.
import { freshSeed } from "../../browser/fresh-seed.ts";
import type { Subscriber } from "../../browser/running.ts";
import type { BigBangError } from "../../errors.ts";
import { showThrown } from "../../messages/show-value.ts";
import { expectEvent, type WorldEvent } from "../../world/event.ts";
import type { Program } from "../../world/program.ts";
import { expectTrace } from "../../world/replay.ts";
import type { Trace } from "../../world/trace.ts";
import type { Command, Report } from "../protocol.ts";
import { createTake, type Bookmark, type Take } from "./take.ts";
import { testCode } from "./test-code.ts";
import { traceFile, traceIn, worldFile } from "./saved-files.ts";
import { createTree } from "./tree.ts";

export interface SessionOptions {
  /** The seed of each new game. By default, a fresh one each time. */
  readonly seed?: number | undefined;
  /** Where a test written by the debugger imports the program from. */
  readonly source?: string;
  /** Hears of each failure of the program as it comes on show. */
  readonly onError?: (error: BigBangError) => void;
}

export interface Session {
  /** Runs a program to a bookmark: by default, to where the last program was. */
  load<W>(program: Program<W>, bookmark?: Bookmark): void;
  /** Shows a play, paused at its last or failing step. */
  open(trace: Trace, note?: string): void;
  /** Undefined until a program is loaded. */
  bookmark(): Required<Omit<Bookmark, "note">> | undefined;
  handle(command: Command): void;
  /** The program and its play, as they are now. */
  take(): Take | undefined;
  /** Records an event that comes from code, even while paused. */
  send(event: WorldEvent): void;
  readonly subscribers: Set<Subscriber<unknown>>;
  readonly stop: () => void;
}

export function createSession(
  report: (report: Report) => void,
  options: SessionOptions = {},
): Session {
  const { source = "./program.ts", onError = () => undefined } = options;
  const tree = createTree();
  const subscribers = new Set<Subscriber<unknown>>();
  const settings = { speed: 1 };
  let take: Take | undefined;
  let isStopped = false;

  const newGame = (): Bookmark => ({
    trace: { seed: options.seed ?? freshSeed(), events: [] },
    isPlaying: true,
  });

  function begin(program: Program<unknown>, bookmark: Bookmark): void {
    if (isStopped) return;
    take?.end();
    take = createTake(program, bookmark, { tree, settings, subscribers, report, onError });
    take.start();
  }

  function open(trace: Trace, note?: string): void {
    expectTrace("open", trace);
    if (take !== undefined) begin(take.timeline.program, { trace, note });
  }

  function obey(command: Command, { playhead, timeline }: Take): void {
    switch (command.kind) {
      case "event":
        if (playhead.mode() === "playing") playhead.send(command.event);
        return;
      case "frame": {
        playhead.frame(command.time, settings.speed);
        return;
      }
      case "seek": {
        playhead.seek(command.step);
        return;
      }
      case "back": {
        playhead.seek(playhead.step() - 1);
        return;
      }
      case "forward":
      case "pause":
      case "play":
      case "replay": {
        playhead[command.kind]();
        return;
      }
      case "speed":
        settings.speed = command.speed;
        return;
      case "unfold": {
        tree.unfold(command.id, command.isOpen);
        return;
      }
      case "restart": {
        begin(timeline.program, newGame());
        return;
      }
      case "open-trace": {
        open(traceIn(command.name, command.text));
        return;
      }
      case "save-world": {
        report(worldFile(timeline, playhead.step()));
        return;
      }
      case "save-trace": {
        report(traceFile(timeline));
        return;
      }
      case "write-test":
        playhead.pause();
        {
          report({ kind: "test", code: testCode(timeline, playhead.step(), source) });
          return;
        }
    }
  }

  return {
    load: (program, bookmark) =>
      begin(program as Program<unknown>, bookmark ?? take?.bookmark() ?? newGame()),
    open,
    bookmark: () => take?.bookmark(),
    handle(command) {
      if (take === undefined || isStopped) return;
      try {
        if (!["event", "frame", "unfold", "speed"].includes(command.kind)) take.note(undefined);
        obey(command, take);
      } catch (thrown) {
        take.note(showThrown(thrown));
      }
      take.publish();
      if (command.kind === "frame" || command.kind === "seek") report({ kind: "ready" });
    },
    take: () => take,
    send(event) {
      expectEvent("send", event);
      if (isStopped) return;
      take?.playhead.send(event);
      take?.publish();
    },
    subscribers,
    stop() {
      isStopped = true;
      take?.end();
    },
  };
}
