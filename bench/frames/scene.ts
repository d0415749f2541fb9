import type { Box, Program, WorldEvent } from "big-bang-ts";
import type Konva from "konva";
import type p5 from "p5";

/** One animation, written once for big-bang-ts and once for each peer. */
export interface Scene<World = unknown, State = unknown> {
  readonly width: number;
  readonly height: number;
  /** Enough frames to outlast the page's coarse clock. */
  readonly framesPerRound: number;
  /** Where there is text, which each contender spaces in its own way. */
  readonly lettering?: Box;
  readonly program: Program<World>;
  /** The player's input before a frame's tick. */
  inputAt?(frame: number): readonly WorldEvent[];

  // The peers keep a state of their own, which is never frozen and which they may change in place.
  start(): State;
  advance(state: State, frame: number): void;
  /** Each of these sets a peer up, and gives the function that draws its state as it then is. */
  byHand(context: CanvasRenderingContext2D, state: State): Draw;
  /** Hand-written code that knows which shapes it need not draw. */
  byShortcut?(context: CanvasRenderingContext2D, state: State): Draw;
  withP5(sketch: p5, state: State): Draw | Promise<Draw>;
  withKonva(layer: Konva.Layer, state: State): Draw;
  /** Which of draw.rkt's drawings this is, and what it needs besides a world. */
  readonly inRacket?: { readonly drawing: string; readonly art?: unknown };
}

export type Draw = () => void;
