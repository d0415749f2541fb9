import type { Box } from "../../../math/box.ts";
import type { WorldEvent } from "../../../world/event.ts";
import type { KeyEvent } from "../../../world/keys.ts";

/** What a player sees at one moment of a play. A frame never changes, so a rubric can go back. */
export interface Frame {
  /** The size of the canvas. */
  readonly width: number;
  readonly height: number;
  readonly ticksPerSecond: number;
  /** How many ticks have passed since the play began. */
  readonly tick: number;
  /** Does `stopWhen` hold? */
  readonly isStopped: boolean;
  readonly texts: readonly string[];
  /** The frame one step earlier, unless this is the first. */
  readonly previous: Frame | undefined;
  /** The parts with this label, perhaps none. While they stay put, it is the same list. */
  labeled(name: string): readonly Box[];
  /**
   * The first part with this label. Without one it throws a `Failure` that names the label. A part
   * that a `lastScene` leaves out is found where `toDraw` puts it.
   */
  find(name: string): Box;
  /** Plays on from here: a frame for each step, up to the one that stops the game. */
  play(events: readonly WorldEvent[]): Promise<readonly Frame[]>;
  /** The last frame of `play(events)`. */
  after(events: readonly WorldEvent[]): Promise<Frame>;
  /** Searches for a play from here to a frame that meets the goal. The same game gives the same play. */
  reach(goal: (frame: Frame) => boolean, options?: ReachOptions): Promise<Frame | undefined>;
  /** The shapes that are painted wholly inside a box, from back to front. */
  shapesIn(box: Box): Promise<readonly PaintedShape[]>;
}

/** How `reach` is to search. */
export interface ReachOptions {
  /** The only input to give. Without it, any key may be pressed, and the mouse used. */
  readonly keys?: readonly KeyEvent[];
  /** A number that grows on the way to the goal. */
  readonly progress?: (frame: Frame) => number;
  /** How many events to try, over all plays, before giving up. */
  readonly maxEvents?: number;
}

/** One shape of a scene. */
export interface PaintedShape {
  readonly box: Box;
  /** From 0 to 255. */
  readonly alpha: number;
  /** The same for shapes of one kind, colour and outline, wherever they are. */
  readonly look: string;
}
