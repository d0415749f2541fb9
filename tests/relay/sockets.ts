// Real relays and real sockets, on loopback, which last for one test.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { LIMITS } from "../../src/tools/relay/limits.ts";
import { startRelay } from "../../src/tools/relay/server.ts";

export async function useRelay({ page = undefined, port = 0, limits = {} } = {}) {
  const relay = await startRelay({
    host: "127.0.0.1",
    port,
    page,
    limits: { ...LIMITS, ...limits },
  });
  onTestFinished(relay.close);
  return { url: relay.urls[0], port: Number(new URL(relay.urls[0]).port), close: relay.close };
}

/** Opens a socket to a room, and sends these messages. */
export async function dial(url, room, messages, options = {}) {
  const socket = new WebSocket(`${url}?room=${room}`, options);
  const heard = [];
  onTestFinished(() => socket.terminate());
  socket.on("message", (data) => heard.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) =>
    socket.on("close", (code, reason) => resolve([code, String(reason)])),
  );
  await once(socket, "open");
  for (const message of messages) socket.send(JSON.stringify(message));
  const steps = () => heard.flatMap((message) => (message.kind === "steps" ? message.steps : []));
  return { socket, heard, closed, steps };
}

export async function listenOnLoopback(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** A way to a port which can be cut, as a network can. */
export async function useLine(port) {
  const open = new Set();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const end of [near, far]) open.add(end.on("error", () => undefined));
    near.pipe(far).pipe(near);
  });
  function cut() {
    isCut = true;
    for (const end of open) end.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    url: `http://127.0.0.1:${await listenOnLoopback(server)}/`,
    cut,
    mend: () => (isCut = false),
  };
}
