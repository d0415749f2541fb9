// One script serves the sandbox's worker and a downloaded game, so the page holds the library once.
import { playInPanes } from "../../src/together/panes/play-in-panes.ts";
import { startOrExplain } from "../../src/together/start.ts";
import { createRecorder } from "../../src/tools/coverage/recorder.ts";
import { playInPage, type PlayShared } from "../../src/tools/project/in-page.ts";
import { ENTRY } from "../work/project.ts";
import { NOTHING_TRIED } from "./checks.ts";
import { createLoader } from "./modules.ts";
import { messageOf } from "./output.ts";
import { spriteLoader } from "./packages.ts";
import type { Order, Runnable } from "./protocol.ts";
import { startRunner } from "./runner.ts";

// A mistake deep inside the library must still have the student's line in its stack.
Error.stackTraceLimit = 60;

if (typeof document === "undefined") {
  onmessage = ({ ports: [port] }) => {
    if (port === undefined) return;
    const obey = startRunner((news) => port.postMessage(news));
    port.onmessage = ({ data }: MessageEvent<Order>) => obey(data);
    obey({ kind: "ping" });
  };
} else {
  const game = JSON.parse(document.querySelector("#game")?.textContent ?? "") as Runnable;
  // A game's checks are for its author, and do not stop a player.
  const recorder = createRecorder((thrown) => console.warn(messageOf(thrown)));
  const testing = { checkProgram: () => NOTHING_TRIED };
  const loader = createLoader(game, { testing }, undefined, recorder);
  const explain = (thrown: unknown): never => {
    throw new Error(messageOf(thrown));
  };
  // A downloaded game has no network either, so it has no use for a relay.
  const playShared: PlayShared = (program, { parent, seed }) =>
    startOrExplain(program, parent, () => playInPanes(program, parent, seed));
  playInPage(() => loader.load(ENTRY).catch(explain), spriteLoader(game.sprites), playShared);
}
