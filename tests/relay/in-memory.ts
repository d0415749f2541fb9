// A relay with no sockets, whose clock is the test's.
import { expect } from "vitest";
import { readFromRelay, unpackStep } from "../../src/together/relayed/protocol.ts";
import { LIMITS } from "../../src/tools/relay/limits.ts";
import { createRelay } from "../../src/tools/relay/relay.ts";
import { showAnyEvent } from "../../src/world/players/event.ts";
import { helloOf } from "./messages.ts";

/** The most that a WebSocket can say as it closes. */
const REASON_BYTES = 123;

export function relayInMemory(limits = {}) {
  let time = 0;
  const relay = createRelay({ ...LIMITS, ...limits }, () => time);
  const pages = [];

  function connect(room = "ROOM") {
    const page = {
      heard: [],
      closed: undefined,
      backlog: 0,
      answersPings: true,
      send: (message) => client.onMessage(JSON.stringify(message)),
      sendRaw: (data) => client.onMessage(data),
      input: (...input) => page.send({ kind: "input", input }),
      ping: () => client.onSignOfLife(),
      close: (code) => client.onClose(code),
      last: (kind) => page.heard.findLast((message) => message.kind === kind),
      events: () =>
        page.heard.flatMap((each) => (each.kind === "steps" ? each.steps.map(unpackStep) : [])),
      ticks: () => page.events().filter(({ kind }) => kind === "tick").length,
      /** All that it has been sent but ticks, as code. */
      story: () =>
        page
          .events()
          .filter(({ kind }) => kind !== "tick")
          .map(showAnyEvent),
    };
    const socket = {
      send(text) {
        const message = readFromRelay(text);
        if (page.closed || message.kind === "unreadable") expect.fail(`The relay sent ${text}`);
        page.heard.push(message);
      },
      close(code, reason) {
        expect(Buffer.byteLength(reason)).toBeLessThanOrEqual(REASON_BYTES);
        page.closed = { code, reason };
      },
      backlog: () => page.backlog,
    };
    const client = relay.connect(socket, room);
    pages.push(page);
    return page;
  }

  function join({ room = "ROOM", ...changes } = {}) {
    const hello = helloOf(changes);
    const page = Object.assign(connect(room), { token: hello.token });
    page.send(hello);
    return page;
  }

  /** Lets milliseconds pass, with the relay's timer firing every `pulse` of them. */
  function wait(duration, pulse = 50) {
    for (let left = duration; left > 0; left -= pulse) {
      time += Math.min(left, pulse);
      for (const page of pages) if (page.answersPings) page.ping();
      relay.advance();
    }
  }

  return { connect, join, wait };
}
