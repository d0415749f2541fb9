import { isMouseMove } from "../../src/tools/debugger/model/event-index.ts";
import type { Command } from "../../src/tools/debugger/protocol.ts";

/** With this many commands unanswered, the program has fallen behind the player. */
const BEHIND = 4;

/** Keeps a moving mouse or a held key from piling up events in front of a slow program. */
export interface InputGate {
  readonly send: (command: Command) => void;
  /** The program has dealt with one command. */
  answered(): void;
}

export function createInputGate(post: (command: Command) => void): InputGate {
  let unanswered = 0;
  let lastSent = "";
  /** Of the moves that came while the program was behind, only the last is kept. */
  let move: Command | undefined;

  function pass(command: Command): void {
    unanswered += 1;
    if (command.kind !== "frame")
      lastSent = command.kind === "event" ? JSON.stringify(command) : "";
    post(command);
  }

  function flush(): void {
    if (move !== undefined) pass(move);
    move = undefined;
  }

  return {
    send(command) {
      if (command.kind === "event" && unanswered >= BEHIND) {
        const { event } = command;
        const input = event.kind === "by" ? event.event : event;
        if (isMouseMove(event)) return void (move = command);
        if (input.kind === "key" && JSON.stringify(command) === lastSent) return;
      }
      flush();
      pass(command);
    },
    answered() {
      unanswered = Math.max(0, unanswered - 1);
      if (unanswered < BEHIND) flush();
    },
  };
}
