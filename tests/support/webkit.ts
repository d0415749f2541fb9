// WebKitGTK, which has Safari's engine, driven by WebDriver on a screen that nobody sees.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { findBrowser, type Site } from "./browser.ts";
import { servePages } from "./serve-pages.ts";

/** WebDriver's code for the Enter key. */
const ENTER = "\uE007";

export interface WebKit {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** Presses a key for each character, and Enter for "\n". */
  type(text: string): Promise<unknown>;
  close(): Promise<void>;
}

/** Starts a WebKit whose every request goes to `site`, as its proxy, and so no further. */
export async function launchWebKit(site: Site): Promise<WebKit> {
  const driverPath = findBrowser("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"]);
  const screenPath = findBrowser("XVFB_PATH", ["Xvfb"]);
  const home = mkdtempSync(join(tmpdir(), "big-bang-webkit-"));
  const children: ChildProcess[] = [];
  let address = await freeAddress();

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async function stop(): Promise<void> {
    for (const child of children.reverse()) {
      if (child.exitCode === null && child.kill()) await once(child, "exit");
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const flags = "-displayfd 1 -nolisten tcp -screen 0 1366x768x24".split(" ");
    const screen = spawn(screenPath, flags, { stdio: ["ignore", "pipe", "ignore"] });
    children.push(screen);
    const [display] = await once(screen.stdout, "data");
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(display).trim()}` };
    const options = ["--host=127.0.0.1", `--port=${new URL(address).port}`];
    children.push(spawn(driverPath, options, { env, stdio: "ignore" }));
    await vi.waitFor(() => send("GET", "status"), 60_000);
    const { host } = new URL(site.url);
    const proxy = { proxyType: "manual", httpProxy: host, sslProxy: host };
    const session = await send("POST", "session", { capabilities: { alwaysMatch: { proxy } } });
    address += `session/${session.sessionId}`;
    await send("POST", "/window/rect", { width: 1366, height: 768 });
  } catch (thrown) {
    await stop();
    throw thrown;
  }

  return {
    goto: (url) => send("POST", "/url", { url }),
    reload: () => send("POST", "/refresh", {}),
    evaluate: (expression) =>
      send("POST", "/execute/sync", { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const found = await send("POST", "/element", { using: "css selector", value: selector });
      return send("POST", `/element/${Object.values(found)[0]}/click`, {});
    },
    type(text) {
      const actions = Array.from(text.replaceAll("\n", ENTER)).flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      return send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => send("DELETE", "").finally(stop),
  };
}

/** The driver cannot choose a port for itself. */
async function freeAddress(): Promise<string> {
  const site = await servePages({});
  await site.close();
  return site.url;
}
