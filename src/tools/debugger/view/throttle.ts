import type { Undo } from "../../../host/browser/dom.ts";
import { listenToFrames } from "../../../host/browser/frames.ts";
import type { Command } from "../protocol.ts";

export type Send = (command: Command) => void;

/** Sends commands, and the screen's frames, no faster than the model answers them. */
export interface Throttle {
  readonly send: Send;
  /** The model has answered a frame or a seek. */
  ready(): void;
  setTicking(isTicking: boolean): void;
  stop(): void;
}

export function createThrottle(sendToModel: Send): Throttle {
  let unanswered = 0;
  let nextSeek: Command | undefined;
  let stopFrames: Undo | undefined;
  let isStopped = false;

  function post(command: Command): void {
    if (command.kind === "frame" || command.kind === "seek") unanswered += 1;
    sendToModel(command);
  }

  function flush(): void {
    const seek = nextSeek;
    nextSeek = undefined;
    if (seek !== undefined) post(seek);
  }

  function send(command: Command): void {
    if (isStopped || (command.kind === "frame" && unanswered > 0)) return;
    // Of the places that a dragged slider passes while the model is busy, only the last matters.
    if (command.kind === "seek" && unanswered > 0) {
      nextSeek = command;
      return;
    }
    flush();
    post(command);
  }

  function setTicking(isTicking: boolean): void {
    if (isTicking) {
      stopFrames ??= listenToFrames((time) => send({ kind: "frame", time }));
      return;
    }
    stopFrames?.();
    stopFrames = undefined;
  }

  return {
    send,
    ready() {
      unanswered = Math.max(0, unanswered - 1);
      if (unanswered === 0) flush();
    },
    setTicking,
    stop() {
      isStopped = true;
      setTicking(false);
    },
  };
}
