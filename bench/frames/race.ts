// The part of the benchmark that runs in the page.
import { interleave, type Samples } from "../timing.ts";
import { contextOf, handWritten, ours, withKonva, withP5, type Contender } from "./contenders.ts";
import type { Scene } from "./scene.ts";
import { breakout } from "./scenes/breakout.ts";
import { circles } from "./scenes/circles.ts";
import { life } from "./scenes/life.ts";
import { credits } from "./scenes/credits.ts";
import { crowd, tileMap } from "./scenes/figures.ts";
import { sprites } from "./scenes/sprites.ts";

const SCENES = {
  breakout,
  circles: () => circles(1000),
  "more-circles": () => circles(10_000),
  rotating: () => sprites(500),
  life,
  text: credits,
  tiles: tileMap,
  crowd: () => crowd("kept"),
  rebuilt: () => crowd("rebuilt"),
  turning: () => crowd("turning"),
};

export type SceneName = keyof typeof SCENES;

export interface Result {
  readonly lettering: Scene["lettering"];
  readonly inRacket: Scene["inRacket"];
  /** Milliseconds a frame. */
  readonly samples: Samples<string>;
  /** Each contender's last frame, as a PNG in base64. */
  readonly pictures: Readonly<Record<string, string>>;
  /** The world of that frame. */
  readonly world: unknown;
}

/** Has every contender play the same frames of a scene, by turns. */
export async function race(name: SceneName, rounds: number): Promise<Result> {
  const scene = (await SCENES[name]()) as Scene;
  const game = ours(scene);
  const contenders = Object.entries({
    ours: game,
    hand: handWritten(scene, "byHand"),
    shortcut: handWritten(scene, "byShortcut"),
    p5: await withP5(scene),
    Konva: withKonva(scene),
  }).filter((entry): entry is [string, Contender] => entry[1] !== undefined);
  const { framesPerRound, lettering, inRacket } = scene;
  const turns = contenders.map(([who, one]) => [who, turnOf(one, framesPerRound)] as const);
  const totals = Object.entries(interleave(Object.fromEntries(turns), rounds));
  return {
    samples: Object.fromEntries(
      totals.map(([who, all]) => [who, all.map((t) => t / framesPerRound)]),
    ),
    pictures: Object.fromEntries(
      contenders.map(([who, { canvas }]) => [who, canvas.toDataURL().replace(/.*,/, "")]),
    ),
    world: game.world(),
    lettering,
    inRacket,
  };
}

function turnOf(contender: Contender, frames: number): () => void {
  const context = contextOf(contender.canvas);
  let frame = 0;
  return () => {
    for (const end = frame + frames; frame < end; frame += 1) {
      contender.play(frame);
      context.getImageData(0, 0, 1, 1); // a canvas only records its calls until it is read or shown
    }
  };
}
