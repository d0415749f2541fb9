// A game for several on one player's page, with the others on theirs.
import { on, type Undo } from "../../host/browser/dom.ts";
import { download, fileStem } from "../../host/browser/files.ts";
import { createPageHost } from "../../host/browser/page-host.ts";
import { freshSeed } from "../../host/fresh-seed.ts";
import { setupOf } from "../../host/host.ts";
import { createOutcome } from "../../host/running.ts";
import { seenBy, type SharedProgram } from "../../world/players/program.ts";
import { createAnyRecorder } from "../../world/players/recorder.ts";
import { traceText } from "../../world/trace/serialize-trace.ts";
import type { SharedRunning } from "../shared-play.ts";
import { startOrExplain } from "../start.ts";
import { expectRoomCode, hashOfPage, relayAddress, roomOfPage, setRoomOfPage } from "./address.ts";
import { joinGame } from "./game.ts";
import { identityOf } from "./identity.ts";
import { doubtAboutCode, statusInWords } from "./status.ts";
import { keepToken, takeToken } from "./token.ts";
import { addPlace, createBar, roomForm } from "./view.ts";

export { relayOfPage } from "./address.ts";

export interface RelayOptions {
  readonly parent: Element;
  /** It counts only for whoever is first in the room. */
  readonly seed?: number | undefined;
  readonly relay: string;
  /** By default, the room in the page's address. With none there, the player is asked. */
  readonly room?: string | undefined;
  /** Stands for the whole source, where a tool knows it. It joins the program's identity. */
  readonly code?: string | undefined;
}

/** Plays through a relay. A program that cannot start is shown as a failure, and throws. */
export function playThroughRelay<W>(
  program: SharedProgram<W>,
  options: RelayOptions,
): SharedRunning<W> {
  return startOrExplain(program, options.parent, () => start(program, options));
}

/** `done` is the end of the first game, and `world` and `trace` follow the latest. */
function start<W>(program: SharedProgram<W>, options: RelayOptions): SharedRunning<W> {
  const relay = relayAddress(options.relay, location.protocol === "https:");
  const fixedRoom = options.room === undefined ? undefined : expectRoomCode(options.room);
  const identity = identityOf(program, options.code ?? hashOfPage());
  const { name } = setupOf(seenBy(program));
  const outcome = createOutcome<W>();
  const seed = (): number => options.seed ?? freshSeed();
  let latest: Pick<SharedRunning<W>, "world" | "trace"> = createAnyRecorder(program, {
    seed: seed(),
  });
  let undo: Undo | undefined;
  const place = addPlace(options.parent);

  function save(): void {
    download(`${fileStem(name)}.trace.json`, traceText(latest.trace(), { name: program.name }));
    place.querySelector("canvas")?.focus({ preventScroll: true }); // the game has not waited
  }

  function askForRoom(): void {
    undo?.();
    setRoomOfPage(undefined);
    const form = roomForm(name, enter);
    place.replaceChildren(form);
    undo = () => form.remove();
  }

  function enter(room: string, isTyped = false): void {
    undo?.();
    if (fixedRoom === undefined) setRoomOfPage(room);
    const bar = createBar(room, {
      save,
      playAgain: () => enter(room),
      leave: fixedRoom === undefined ? askForRoom : undefined,
    });
    place.replaceChildren(bar.element);
    const address = new URL(`?room=${room}`, relay);
    const token = takeToken(address.href);
    const game = joinGame(program, {
      address,
      identity,
      token,
      outcome,
      seed: seed(),
      host: createPageHost(place),
      onStatus(status) {
        const words = statusInWords(status, program.players, relay.host);
        bar.say(words + (isTyped ? doubtAboutCode(status) : ""), status.kind === "ended");
      },
    });
    const unlisten = on(window, "pagehide", () => {
      if (!game.hasEnded()) keepToken(address.href, token);
    });
    latest = game;
    undo = () => {
      unlisten();
      bar.close();
      game.leave();
    };
  }

  const room = fixedRoom ?? roomOfPage();
  if (room === undefined) askForRoom();
  else enter(room);

  return {
    done: outcome.done,
    world: () => latest.world(),
    trace: () => latest.trace(),
    stop() {
      undo?.();
      outcome.finish(latest.world());
    },
  };
}
