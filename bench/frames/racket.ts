import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { World } from "../../examples/breakout/world.ts";
import type { Result } from "./race.ts";
import { drawBreakout } from "./scenes/breakout-art.ts";

export interface Drawn {
  /** Milliseconds for each of a few frames. */
  readonly times: readonly number[];
  readonly png: string;
}

/** Such as `Racket v8.6`, if it is installed. */
export function racketVersion(): string | undefined {
  const { status, stdout } = spawnSync("racket", ["--version"], { encoding: "utf8" });
  return status === 0 ? /Racket v[\d.]*\d/.exec(stdout)?.[0] : undefined;
}

/** Has 2htdp/image build and draw a race's last world. It is spared the tick. */
export function drawInRacket({ inRacket, world }: Result): Drawn {
  const data = inRacket?.drawing === "breakout" ? shapesOf(world as World) : world;
  const output = execFileSync("racket", [fileURLToPath(new URL("draw.rkt", import.meta.url))], {
    input: JSON.stringify({ art: null, ...inRacket, world: data }),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return JSON.parse(output) as Drawn;
}

function shapesOf(world: World): readonly unknown[] {
  const shapes: unknown[] = [];
  const note =
    (kind: string) =>
    (...values: readonly unknown[]): unknown =>
      shapes.push([kind, ...values]);
  const pencil = {
    box: note("box"),
    disc: note("disc"),
    polygon: note("polygon"),
    write: note("write"),
  };
  drawBreakout(pencil, world);
  return shapes;
}
