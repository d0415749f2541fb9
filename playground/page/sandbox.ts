// The student's code runs in a worker, in a frame that has no origin and may load nothing. The
// frame keeps it from the page and its storage, the policy from the network, and the worker from
// freezing anything. Removing the frame ends it.
import { element } from "../../src/host/browser/dom.ts";
import type { News, Order, Play } from "../runner/protocol.ts";
import { createWatchdog, type Verdict } from "./watchdog.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  const address = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
  (window.worker = new Worker(address)).postMessage(null, ports);
};
onpagehide = () => window.worker?.terminate();
</script>`;

/** Milliseconds between two pings. */
const PING_INTERVAL = 250;

/** How many milliseconds a program has to hand over its play. */
const LAST_CHANCE = 1000;

export interface Sandbox {
  /** Starts listening, and watching for a program that does not answer. */
  use(onNews: (news: News) => void, onHalt: (verdict: Verdict) => void): void;
  send(order: Order): void;
  /** Destroys it, once it has handed over its play or has had the time to. */
  finish(): Promise<Play | undefined>;
  destroy(): void;
}

/** Starts loading at once, so that one made ahead of time is ready when Run is pressed. */
export function createSandbox(script: Promise<string>): Sandbox {
  const frame = element("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: "" });
  const { port1: port, port2 } = new MessageChannel();
  let timer: ReturnType<typeof setInterval> | undefined;
  frame.onload = async () => frame.contentWindow?.postMessage(await script, "*", [port2]);
  document.body.append(frame);

  function destroy(): void {
    clearInterval(timer);
    port.onmessage = null;
    port.close();
    frame.remove();
  }

  return {
    use(onNews, onHalt) {
      const watchdog = createWatchdog(PING_INTERVAL);
      const obey = (verdict: Verdict | undefined): void => {
        if (verdict === undefined) return;
        destroy();
        onHalt(verdict);
      };
      port.onmessage = ({ data }: MessageEvent<News>) => {
        const verdict = watchdog.hear(data);
        if (verdict === undefined) onNews(data);
        obey(verdict);
      };
      timer = setInterval(() => {
        port.postMessage({ kind: "ping" } satisfies Order);
        obey(watchdog.tick());
      }, PING_INTERVAL);
    },
    send: (order) => port.postMessage(order),
    finish: () =>
      new Promise<Play | undefined>((resolve) => {
        clearInterval(timer);
        port.onmessage = ({ data }: MessageEvent<News>) => {
          if (data.kind === "finished") resolve(data.play);
        };
        port.postMessage({ kind: "finish" } satisfies Order);
        setTimeout(() => resolve(undefined), LAST_CHANCE);
      }).finally(destroy),
    destroy,
  };
}
