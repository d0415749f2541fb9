// A page's connection to a relay, which is made again whenever it is lost.
import {
  CLOSE,
  LONGEST_ABSENCE,
  LONGEST_SILENCE,
  readFromRelay,
  type FromPage,
  type FromRelay,
  type Hello,
} from "./protocol.ts";

/** In milliseconds. */
const RETRY_DELAY = 1000;

/** The codes with which a WebSocket itself turns down what the other end has sent. */
const BAD_MESSAGE = [1002, 1003, 1007, 1008, 1009];

const FINAL: readonly number[] = [CLOSE.done, CLOSE.refused, CLOSE.drift];

export interface Connection {
  /** While the connection is lost, this does nothing. */
  send(message: FromPage): void;
  /** Gives up the seat. The listener hears no more. */
  close(): void;
}

export interface ConnectionListener {
  /** The first message of each attempt. */
  hello(): Hello;
  onMessage(message: FromRelay): void;
  /** Another attempt follows. */
  onLost(isFull: boolean): void;
  /** No attempt follows. The code is one of `CLOSE`. */
  onEnd(code: number, reason: string): void;
}

export function connect(address: URL, listener: ConnectionListener): Connection {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lostAt: number | undefined;

  function wait(delay: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function send(message: FromPage): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function hangUp(code: number): void {
    clearTimeout(timer);
    if (socket !== undefined) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close(code);
    socket = undefined;
  }

  function end(code: number, reason: string): void {
    hangUp(CLOSE.done);
    listener.onEnd(code, reason);
  }

  function retry(isFull = false): void {
    hangUp(CLOSE.lost);
    lostAt = isFull ? undefined : (lostAt ?? performance.now());
    if (lostAt !== undefined && performance.now() - lostAt > LONGEST_ABSENCE) {
      end(CLOSE.refused, `The relay at ${address.host} has not answered for a minute.`);
      return;
    }
    wait(RETRY_DELAY, open);
    listener.onLost(isFull);
  }

  function receive(data: unknown): void {
    const message = readFromRelay(data);
    lostAt = undefined;
    wait(LONGEST_SILENCE, retry);
    if (message.kind === "unreadable") end(CLOSE.refused, message.reason);
    else listener.onMessage(message);
  }

  function open(): void {
    try {
      socket = new WebSocket(address);
    } catch {
      end(CLOSE.refused, `The browser does not let this page reach ${address.origin}.`);
      return;
    }
    wait(LONGEST_SILENCE, retry);
    socket.onopen = () => send(listener.hello());
    socket.onmessage = ({ data }) => receive(data);
    socket.onclose = ({ code, reason }) => {
      if (FINAL.includes(code)) end(code, reason);
      else if (BAD_MESSAGE.includes(code)) {
        end(CLOSE.refused, `The relay refused a message as too long or damaged (code ${code}).`);
      } else retry(code === CLOSE.full);
    };
  }

  wait(0, open); // so that the listener hears nothing before its owner has the connection
  return { send, close: () => hangUp(CLOSE.done) };
}
