// Each contender on a canvas of its own, ready to play a scene a frame at a time.
import { bigBang, ticks } from "big-bang-ts";
import Konva from "konva";
import p5 from "p5";
import type { Draw, Scene } from "./scene.ts";

export interface Contender {
  readonly canvas: HTMLCanvasElement;
  /** Takes the input and the tick of this frame, and draws. */
  play(frame: number): void;
}

const TICK = ticks(1);

export function ours(scene: Scene): Contender & { readonly world: () => unknown } {
  const parent = newParent();
  const game = bigBang(scene.program, { parent, seed: 0 });
  game.pause(); // the benchmark is the clock
  return {
    canvas: canvasIn(parent),
    world: game.world,
    play(frame) {
      scene.inputAt?.(frame).forEach(game.send);
      game.send(TICK);
    },
  };
}

export function handWritten(scene: Scene, way: "byHand" | "byShortcut"): Contender | undefined {
  const { width, height } = scene;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const state = scene.start();
  const draw = scene[way]?.(contextOf(newParent().appendChild(canvas)), state);
  return draw && peer(scene, canvas, state, draw);
}

/** The sketch is drawn directly, which spares p5 the cost of its own loop. */
export async function withP5(scene: Scene): Promise<Contender> {
  const parent = newParent();
  p5.disableFriendlyErrors = true;
  const sketch = await new Promise<p5>((resolve) => {
    new p5((made: p5) => (made.setup = () => resolve(made)), parent);
  });
  sketch.createCanvas(scene.width, scene.height);
  sketch.noLoop();
  sketch.noStroke();
  const state = scene.start();
  const draw = await scene.withP5(sketch, state);
  return peer(scene, canvasIn(parent), state, draw);
}

/** With no hit canvas and no drawing but what is asked for, as Konva's guide to speed advises. */
export function withKonva(scene: Scene): Contender {
  const container = newParent();
  Konva.autoDrawEnabled = false;
  const layer = new Konva.Layer({ listening: false });
  new Konva.Stage({ container, width: scene.width, height: scene.height }).add(layer);
  const state = scene.start();
  const update = scene.withKonva(layer, state);
  return peer(scene, canvasIn(container), state, () => {
    update();
    layer.drawScene();
  });
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

function peer(scene: Scene, canvas: HTMLCanvasElement, state: unknown, draw: Draw): Contender {
  return {
    canvas,
    play(frame) {
      scene.advance(state, frame);
      draw();
    },
  };
}

function newParent(): HTMLDivElement {
  return document.body.appendChild(document.createElement("div"));
}

function canvasIn(parent: Element): HTMLCanvasElement {
  return parent.querySelector("canvas") as HTMLCanvasElement;
}
