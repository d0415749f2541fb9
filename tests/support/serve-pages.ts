import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Site } from "./browser.ts";

export interface Pages extends Site {
  /** Every address that was asked for, in full. */
  readonly asked: readonly string[];
}

/** Serves HTML by its path, on loopback. Used as a proxy, it passes nothing on. */
export async function servePages(pages: Readonly<Record<string, string>>): Promise<Pages> {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const { href } = new URL(request.url ?? "", url);
    const page = href.startsWith(url) ? pages[href.slice(url.length)] : undefined;
    asked.push(href);
    response.writeHead(page === undefined ? 404 : 200, { "content-type": "text/html" });
    response.end(page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    url,
    asked,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
