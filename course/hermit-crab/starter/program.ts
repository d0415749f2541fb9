import { circle, emptyScene, overlay, text } from "big-bang-ts";
import type { Image, KeyEvent, Program } from "big-bang-ts";
import { growCrab, type Crab } from "./crab.ts";

export { growCrab };

/** Draws a crab as a disc with its size and shell on it. */
function draw(crab: Crab): Image {
  const caption = text(`${crab.name}: ${crab.size} mm, ${crab.kind}`, 16, "black");
  return overlay(caption, circle(4 * crab.size, "solid", crab.color), emptyScene(400, 300));
}

/** Grows the crab when the space bar is pressed. */
function feed(crab: Crab, key: KeyEvent): Crab {
  return key === " " ? growCrab(crab) : crab;
}

const program: Program<Crab> = {
  initial: { kind: "small-shelled", name: "Shelly", color: "coral", disposition: "shy", size: 9 },
  onKey: feed,
  toDraw: draw,
  controls: { " ": "feed the crab" },
};

export default program;
