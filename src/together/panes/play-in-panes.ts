// A game for several with no relay: this page orders the events, and has the clock.
import type { Undo } from "../../host/browser/dom.ts";
import { failurePanel } from "../../host/browser/failure-panel.ts";
import { listenToFrames } from "../../host/browser/frames.ts";
import { createTicker } from "../../host/clock.ts";
import { freshSeed } from "../../host/fresh-seed.ts";
import { setupOf, type Host } from "../../host/host.ts";
import { createOutcome } from "../../host/running.ts";
import { socket } from "../../sound/play/socket.ts";
import type { Audio } from "../../sound/sound.ts";
import { join, type Player, type SharedEvent } from "../../world/players/event.ts";
import { seenBy, type SharedProgram } from "../../world/players/program.ts";
import { leaving } from "../../world/players/roster.ts";
import { DEFAULT_TICKS_PER_SECOND } from "../../world/program.ts";
import { traceText } from "../../world/trace/serialize-trace.ts";
import { eventsToPlayOn } from "../play-on.ts";
import { createSharedPlay, type SharedRunning } from "../shared-play.ts";
import type { Pane } from "./pane.ts";
import { createPanes } from "./panes.ts";

/** Starts a game with the least players that it takes, or after `past`. Throws if it has no first world. */
export function playInPanes<W>(
  program: SharedProgram<W>,
  parent: Element,
  seed = freshSeed(),
  past: readonly SharedEvent[] = [],
): SharedRunning<W> {
  const setup = setupOf(seenBy(program));
  const outcome = createOutcome<W>();
  const play = createSharedPlay(program, seed, { ...outcome, fail: showFailure });
  const rate = program.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND;
  const ticker = createTicker(rate, () => performance.now());
  const panes = createPanes(parent, setup, program.players, {
    onInput: (event) => handle([event]),
    onAdd: () => handle([join(play.roster().next)]),
    onRemove: (player) => handle(leaving(play.roster(), player)),
    onChoose: hear,
  });
  const speaker = setup.hasSound ? socket.createSpeaker?.(panes.bar) : undefined;
  const music = new Map<Player, Audio | undefined>();
  let stopFrames: Undo | undefined;

  function handle(events: Iterable<SharedEvent>): void {
    if (play.hasEnded()) return;
    play.take(events);
    seat();
    play.draw();
    if (play.hasEnded()) end("over");
  }

  /** Gives a pane to each player who is in the game, and to nobody else. */
  function seat(): void {
    const players = [...play.roster().present.keys()];
    panes.seat(
      players.map((player) => ({ player, size: setup.size })),
      !play.hasEnded(),
    );
    for (const player of play.hosts.keys())
      if (!players.includes(player)) play.hosts.delete(player);
    for (const player of players)
      if (!play.hosts.has(player)) play.hosts.set(player, hostOf(player));
  }

  /** What ends a game, and how it failed, is shown once for all the panes. */
  function hostOf(player: Player): Host {
    return {
      ...(panes.paneOf(player) as Pane).host,
      enter: () => undefined,
      showFailure: () => undefined,
      play: (effect) => effect && player === panes.chosen() && speaker?.play(effect),
      loop(sound) {
        music.set(player, sound);
        if (player === panes.chosen()) hear(player);
      },
    };
  }

  function hear(player: Player): void {
    const sound = music.get(player);
    if (sound !== undefined) speaker?.loop(sound);
  }

  function showFailure(error: Error): void {
    const file = traceText(play.trace(), { name: program.name });
    console.error(error);
    panes.element.prepend(failurePanel(setup.name, error.message, file));
    end("over");
    outcome.fail(error);
  }

  function end(phase: "over" | "closed"): void {
    stopFrames?.();
    speaker?.enter(phase);
    panes.enter(phase);
    seat();
  }

  function onFrame(frame: number): void {
    if (play.roster().present.size > 0) handle(ticker.ticksAt(frame));
    else ticker.reset();
  }

  if (setup.wantsTicks) stopFrames = listenToFrames(onFrame);
  speaker?.enter("playing");
  panes.enter("playing");
  play.take(past, false);
  // One at a time, since on a relay too the first to join is shown a world without the others.
  for (const event of eventsToPlayOn(past, program.players)) handle([event]);
  handle([]);

  return {
    done: outcome.done,
    world: play.world,
    trace: play.trace,
    stop() {
      play.stop();
      end("closed");
    },
  };
}
