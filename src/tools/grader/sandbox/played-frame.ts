import type { Box } from "../../../math/box.ts";
import type { WorldEvent } from "../../../world/event.ts";
import type { Frame } from "../rubric/frame.ts";
import type { StartOptions } from "../rubric/item.ts";
import type * as protocol from "./protocol.ts";

/** The way to a game's process. A process that has died is replaced by one of a later generation. */
export interface Connection {
  readonly ask: protocol.Ask;
  readonly generation: () => number;
}

/** A frame, and how to get back to it. */
export interface PlayedFrame extends Frame {
  readonly connection: Connection;
  readonly opening: StartOptions;
  readonly input: protocol.Input;
  readonly previous: PlayedFrame | undefined;
  readonly step: WorldEvent | undefined;
  readonly labels: ReadonlyMap<string, readonly Box[]>;
  readonly covered: protocol.SceneChange["covered"];
  /** The number under which a process keeps this frame's world, if one does. */
  kept: { readonly generation: number; readonly world: number } | undefined;
}
