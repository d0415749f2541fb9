// The debugger's model. It touches no page, so it can run in a worker or in a test.
import { freshSeed } from "../../../host/fresh-seed.ts";
import type { Subscriber } from "../../../host/running.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { sameCompany } from "../../../together/play-on.ts";
import { expectEvent, type WorldEvent } from "../../../world/event.ts";
import { join, type SharedEvent } from "../../../world/players/event.ts";
import { isShared, type AnyProgram } from "../../../world/players/program.ts";
import { leaving, mayHappen } from "../../../world/players/roster.ts";
import { restartEvents } from "../../../world/restart.ts";
import { expectTrace } from "../../../world/trace/replay.ts";
import type { AnyTrace, Trace } from "../../../world/trace/trace.ts";
import type { Command, Report } from "../protocol.ts";
import { fitted, otherKind } from "./fitting.ts";
import { createPlayback, type Bookmark, type Playback } from "./playback.ts";
import { testCode, type Source } from "./test-code.ts";
import { doubtAbout, traceFile, traceFileIn, worldFile } from "./saved-files.ts";
import type { Timeline } from "./timeline.ts";
import { createWorldRows } from "./world-rows.ts";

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
  load<W>(program: AnyProgram<W>, bookmark?: Bookmark): void;
  /** Shows a play, paused at its last or failing step. */
  open(trace: AnyTrace, note?: string): void;
  /** Undefined until a program is loaded. */
  bookmark(): ReturnType<Playback["bookmark"]> | undefined;
  handle(command: Command): void;
  /** The program and its play, as they are now. */
  playback(): Playback | undefined;
  /** Records an event that comes from code, even while paused. */
  send(event: WorldEvent): void;
  /** Tells the player something, until their next command. */
  note(words: string): void;
  readonly subscribers: Set<Subscriber<unknown>>;
  /** How a test gets hold of the program. */
  readonly source: Source;
  readonly stop: () => void;
}

const KEEPING_THE_NOTE = ["event", "frame", "unfold", "speed", "choose-player"];

export function createSession(
  report: (report: Report) => void,
  options: SessionOptions = {},
): Session {
  const { onError = () => undefined } = options;
  const source: Source = { path: options.source ?? "./program.ts", origin: "export" };
  const worldRows = createWorldRows();
  const subscribers = new Set<Subscriber<unknown>>();
  const settings = { speed: 1, chosen: 1 };
  const savedTexts = new Set<string>();
  /** The text of the trace last turned away as another game's, which opens if it comes again. */
  let doubted: string | undefined;
  let playback: Playback | undefined;
  let isStopped = false;

  const newGame = (events: readonly SharedEvent[] = []): Bookmark => ({
    trace: { seed: options.seed ?? freshSeed(), events },
    isPlaying: true,
  });

  function begin(program: AnyProgram<unknown>, bookmark: Bookmark): void {
    if (isStopped) return;
    playback?.end();
    playback = createPlayback(program, bookmark, {
      worldRows,
      settings,
      savedTexts,
      subscribers,
      report,
      onError,
    });
    playback.start();
  }

  function open(trace: AnyTrace, note?: string): void {
    expectTrace("open", trace);
    if (playback === undefined) return;
    const { program } = playback.timeline;
    const reason = otherKind(program, trace);
    if (reason !== undefined) throw new BigBangError(`open: ${reason}.`);
    begin(program, { trace, note });
  }

  function openFile(name: string, text: string, { program }: Timeline): void {
    const file = traceFileIn(name, text);
    const reason = otherKind(program, file.trace);
    if (reason !== undefined) throw new BigBangError(`${name} was not opened: ${reason}.`);
    const doubt = text === doubted ? undefined : doubtAbout(file, name, program);
    doubted = doubt === undefined ? undefined : text;
    if (doubt === undefined) begin(program, { trace: file.trace, step: file.step });
    else
      playback?.note(`${name} was not opened: ${doubt}. To replay it here anyway, open it again.`);
  }

  function obey(command: Command, current: Playback): void {
    const { playhead, timeline } = current;
    switch (command.kind) {
      case "speed":
        settings.speed = command.speed;
        break;
      case "unfold":
        worldRows.unfold(command.id, command.isOpen);
        break;
      case "restart":
        begin(timeline.program, newGame(keptAtRestart(timeline)));
        break;
      case "choose-player":
        settings.chosen = command.player;
        break;
      case "add-player":
        sendIfPossible(current, [join(playhead.roster().next)]);
        break;
      case "remove-player":
        sendIfPossible(current, leaving(playhead.roster(), command.player));
        break;
      case "open-trace":
        openFile(command.name, command.text, timeline);
        break;
      case "save-world":
        report(worldFile(timeline, playhead.step()));
        break;
      case "save-trace":
        report(traceFile(timeline, playhead.step()));
        break;
      case "write-test":
        playhead.pause();
        report({ kind: "test", code: testCode(timeline, playhead.step(), source) });
        break;
      case "event":
        // The view may be a message behind, and still be sending input after a pause, or a leave.
        if (playhead.mode() === "playing" && isPresent(current, command.event))
          playhead.send(command.event);
        break;
      case "frame":
        playhead.frame(command.time, settings.speed);
        break;
      case "seek":
        playhead.seek(command.step);
        break;
      default:
        playhead[command.kind]();
    }
  }

  return {
    load(given, bookmark = playback?.bookmark() ?? newGame()) {
      const program = given as AnyProgram<unknown>;
      begin(program, fitted(program, bookmark));
    },
    open,
    bookmark: () => playback?.bookmark(),
    handle(command) {
      if (playback === undefined || isStopped) return;
      try {
        if (!KEEPING_THE_NOTE.includes(command.kind)) playback.note(undefined);
        obey(command, playback);
      } catch (thrown) {
        playback.note(showThrown(thrown));
      }
      playback.publish();
      if (command.kind === "frame" || command.kind === "seek") report({ kind: "ready" });
    },
    playback: () => playback,
    send(event) {
      expectEvent("send", event);
      if (isStopped) return;
      playback?.playhead.send(event);
      playback?.publish();
    },
    note(words) {
      playback?.note(words);
      playback?.publish();
    },
    subscribers,
    source,
    stop() {
      isStopped = true;
      playback?.end();
    },
  };
}

/** A game for several starts again with as many players as it had at its end. */
function keptAtRestart(timeline: Timeline): readonly SharedEvent[] {
  const { program } = timeline;
  const reached = timeline.reached();
  if (reached < 0) return [];
  return isShared(program)
    ? sameCompany(timeline.events.eventsUpTo(reached))
    : restartEvents(program, timeline.trace() as Trace, timeline.worldAt(reached));
}

function isPresent({ timeline, playhead }: Playback, event: SharedEvent): boolean {
  return event.kind !== "by" || timeline.viewersAt(playhead.step()).includes(event.player);
}

function sendIfPossible({ timeline, playhead }: Playback, events: readonly SharedEvent[]): void {
  const { program } = timeline;
  for (const event of events) {
    if (isShared(program) && mayHappen(playhead.roster(), program.players, event))
      playhead.send(event);
  }
}
