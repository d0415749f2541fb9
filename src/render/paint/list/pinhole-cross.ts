import { posn } from "../../../math/posn.ts";
import { pair } from "../../combine/join.ts";
import { picture, type Picture } from "../../image.ts";
import type { Stroke } from "../../ink.ts";
import { looseLine } from "../../shapes/line.ts";

const THIN: Stroke = { width: 0, style: "solid", cap: "round", join: "round", snaps: true };
const HALF_OPAQUE = 127.5;

/** As in Racket, a whole image's pinhole shows as a white and a black cross. A part's does not. */
export function withPinholeShown(scene: Picture): Picture {
  const { pinhole, width, height } = scene;
  if (pinhole === undefined) return scene;
  const cross = (rgb: string, x: number, y: number): Picture[] => {
    const ink = { rgb, alpha: HALF_OPAQUE, stroke: THIN };
    return [
      looseLine(posn(x, 0), posn(x, height - 1), ink),
      looseLine(posn(0, y), posn(width - 1, y), ink),
    ];
  };
  return [
    ...cross("#ffffff", pinhole.x, pinhole.y),
    ...cross("#000000", pinhole.x - 1, pinhole.y - 1),
  ].reduce((back, line) => picture(pair("layers", line, 0, 0, back, 0, 0), width, height), scene);
}
