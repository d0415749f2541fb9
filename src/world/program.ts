import type { Image } from "../render/index.ts";
import type { Sound } from "../sound/sound.ts";
import type { MouseAction, WorldEvent } from "./event.ts";
import type { KeyEvent } from "./keys.ts";
import type { Seed } from "./random.ts";

/** A world program: a first world of type `W`, and pure functions that draw it and move it on. */
export interface Program<W> {
  /** The world before anything has happened. */
  readonly initial: W;
  /** Draws a world. */
  readonly toDraw: (world: W) => Image;
  /** Called once, on `initial`, with a fresh seed: this is where chance comes in. */
  readonly onStart?: (world: W, seed: Seed) => W;
  /** The world after one tick of the clock. */
  readonly onTick?: (world: W) => W;
  /** The world after a key goes down. */
  readonly onKey?: (world: W, key: KeyEvent) => W;
  /** The world after a key comes up. */
  readonly onRelease?: (world: W, key: KeyEvent) => W;
  /** The world after the mouse, or a finger, does something at (x, y). */
  readonly onMouse?: (world: W, x: number, y: number, action: MouseAction) => W;
  /** The text of a file that holds this world. The page shows a Save button. */
  readonly toSave?: (world: W) => string;
  /** The world after a file is opened. The page shows an Open button, and takes a dropped file. */
  readonly onLoad?: (world: W, text: string) => W;
  /** The events that give a restarted game this world's choices. By default, the files opened. */
  readonly toRestart?: (world: W) => readonly WorldEvent[];
  /** What is heard when an event turns one world into the next: often `silence`. */
  readonly toSound?: (before: W, event: WorldEvent, after: W) => Sound;
  /** The music of a world. It repeats, and starts again only when it changes. */
  readonly toMusic?: (world: W) => Sound;
  /** Is the game over? Asked of the first world and after every event. Stopping is final. */
  readonly stopWhen?: (world: W) => boolean;
  /** Draws the final world, instead of `toDraw`. */
  readonly lastScene?: (world: W) => Image;
  /** Is this a proper world? Asked of every world, the first too, before `stopWhen`. */
  readonly checkWith?: (world: W) => boolean;
  /** What the game is called, for screen readers and for the files that it saves. */
  readonly name?: string;
  /** The size of the canvas, which never changes. By default, the size of the first scene. */
  readonly size?: { readonly width: number; readonly height: number };
  /** How fast the clock runs. By default 28, as in the book. */
  readonly ticksPerSecond?: number;
  /** Does a held key call `onKey` again and again? By default it does, as in Racket. */
  readonly keyRepeat?: boolean;
  /** What each key does, as in `{ left: "move left" }`: for the help line, touch buttons and tests. */
  readonly controls?: Partial<Record<KeyEvent, string>>;
  /** A world in words, for screen readers. By default, the texts in its scene. */
  readonly describe?: (world: W) => string;
}

/** The rate of the clock in How to Design Programs. */
export const DEFAULT_TICKS_PER_SECOND = 28;
