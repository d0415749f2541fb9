// One script serves the sandbox's worker and a downloaded game, so the page holds the library once.
import { playInPage } from "./player.ts";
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
  void playInPage(JSON.parse(document.querySelector("#game")?.textContent ?? "") as Runnable);
}
