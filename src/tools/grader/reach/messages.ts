// What passes between reach.ts, which plays the game, and thread.ts, which chooses the moves.
import type { MessagePort } from "node:worker_threads";
import type { Box } from "../../../math/box.ts";
import type { WorldEvent } from "../../../world/event.ts";
import type { KeyEvent } from "../../../world/keys.ts";

/** One search. */
export interface Task {
  readonly first: View;
  readonly width: number;
  readonly height: number;
  /** The names of the handlers to make events for. */
  readonly handlers: readonly string[];
  readonly keyRepeat: boolean;
  /** With none, the search finds out which keys matter. */
  readonly keys: readonly KeyEvent[];
  readonly maxEvents: number;
  readonly hasProgress: boolean;
  /** Carries each `Move`, and `undefined` at the end. Each answer is a list of views, or `undefined` to stop. */
  readonly port: MessagePort;
  /** Set to 1 when an answer is waiting. */
  readonly isAnswered: Int32Array;
}

/** Events to play from a frame. Frames are numbered in the order of their views, from 0. */
export interface Move {
  readonly from: number;
  readonly events: readonly WorldEvent[];
}

/** A frame, as far as it differs from the one before. A step that crashed has no view. */
export interface View {
  readonly labels: readonly (readonly [name: string, boxes: readonly Box[]])[];
  readonly texts: readonly string[] | undefined;
  readonly isStopped: boolean;
  /** NaN if there is none. */
  readonly progress: number;
}
