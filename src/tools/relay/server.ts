// A relay on a port: the sockets, the timers and the page.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { WebSocketServer, type WebSocket } from "ws";
import { BigBangError } from "../../messages/errors.ts";
import { showThrown } from "../../messages/show-value.ts";
import { CLOSE } from "../../together/relayed/protocol.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { markPage } from "./page.ts";
import { createRelay, type Relay } from "./relay.ts";

export interface RelaySettings {
  readonly host: string;
  /** 0 is any free port. */
  readonly port: number;
  /** The HTML of a game to serve. */
  readonly page?: string | undefined;
  readonly limits?: Limits;
}

export interface RunningRelay {
  /** Where it can be reached, such as "http://192.168.1.20:8080/". */
  readonly urls: readonly string[];
  readonly isLoopback: boolean;
  close(): Promise<void>;
}

/** How often the rooms are advanced, in milliseconds, and so how late a tick can be. */
const PULSE = 4;

/** A browser answers a ping by itself, even in a hidden tab. This many may go unanswered. */
const PINGS_PER_SILENCE = 3;

const NO_PAGE = "This is a big-bang relay. It serves no game: for that, start it with --page.\n";

export async function startRelay(settings: RelaySettings): Promise<RunningRelay> {
  const { host, port, page, limits = LIMITS } = settings;
  const body = page === undefined ? undefined : Buffer.from(markPage(page));
  const waits = { requestTimeout: limits.silence, connectionsCheckingInterval: limits.silence };
  const server = createServer(waits, (request, response) => answer(request, response, body));
  server.maxConnections = limits.connections;
  server.timeout = limits.silence; // for a page that is not being read; ws lifts it from its own
  await listen(server, host, port);

  const relay = createRelay(limits, () => performance.now());
  const closing = { closeTimeout: limits.silence };
  const sockets = new WebSocketServer({ server, maxPayload: limits.messageBytes, ...closing });
  sockets.on("connection", (socket, request) => attach(relay, socket, request));
  sockets.on("error", () => undefined); // the system could not accept one connection
  const timers = [
    setInterval(() => relay.advance(), PULSE),
    setInterval(() => {
      for (const socket of sockets.clients) socket.ping();
    }, limits.silence / PINGS_PER_SILENCE),
  ];

  const address = server.address() as AddressInfo;
  return {
    urls: urlsOf(address),
    isLoopback: /^(127\.|::1$)/.test(address.address),
    async close() {
      timers.forEach(clearInterval);
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

function attach(relay: Relay, socket: WebSocket, { url = "" }: IncomingMessage): void {
  // The first "room", undecoded, which is what nginx hashes.
  const code = /[?&]room=([^&]*)/.exec(url)?.[1] ?? "";
  const client = relay.connect(
    {
      send: (text) => socket.send(text),
      close: (closeCode, reason) => socket.close(closeCode, reason),
      backlog: () => socket.bufferedAmount,
    },
    code,
  );
  socket.on("message", (data: Buffer, isBinary) =>
    client.onMessage(isBinary ? data : String(data)),
  );
  socket.on("ping", () => client.onSignOfLife());
  socket.on("pong", () => client.onSignOfLife());
  socket.on("close", (closeCode) => client.onClose(closeCode));
  // A frame is too long or damaged. ws closes the socket itself, with the standard code for that.
  socket.on("error", () => client.onClose(CLOSE.refused));
}

function answer(
  { method, url = "" }: IncomingMessage,
  response: ServerResponse,
  page?: Buffer,
): void {
  const isHome = (method === "GET" || method === "HEAD") && url.split("?")[0] === "/";
  response.writeHead(isHome ? 200 : 404, {
    "content-type": `text/${isHome && page ? "html" : "plain"}; charset=utf-8`,
    "cache-control": "no-store", // so that a reload gets the version that the others have
  });
  response.end(isHome ? (page ?? NO_PAGE) : "There is nothing at this address.\n");
}

async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const notHere = `--host: ${host} is not an address of this computer. For all of them, use 0.0.0.0.`;
    const reasons: Partial<Record<string, string>> = {
      EADDRINUSE: `--port: ${port} is in use. Stop what is using it, or choose another.`,
      EACCES: `--port: permission to use ${port} was refused. Choose one above 1023.`,
      EADDRNOTAVAIL: notHere,
      ENOTFOUND: notHere,
      EAI_AGAIN: notHere,
    };
    const reason = reasons[(cause as NodeJS.ErrnoException).code ?? ""];
    throw new BigBangError(reason ?? `cannot listen on ${host}: ${showThrown(cause)}`, { cause });
  }
}

/** A server that listens everywhere is known to others by each of the computer's own addresses. */
export function urlsOf(
  { address, port }: Pick<AddressInfo, "address" | "port">,
  interfaces = networkInterfaces,
): readonly string[] {
  const urlOf = (host: string): string =>
    `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
  if (address !== "0.0.0.0" && address !== "::") return [urlOf(address)];
  const outer = Object.values(interfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return outer.length > 0 ? outer.map((each) => urlOf(each.address)) : [urlOf("127.0.0.1")];
}
