import type { KeyEvent, Program } from "big-bang-ts";
import { growCrab, type Crab } from "./crab.ts";
import { describeCrab, draw, drawGrown } from "./draw.ts";

export { growCrab, type Crab };

const FULL_SIZE = 30; // millimetres

/** Feeds the crab when the space bar is pressed, which makes it grow. */
function feed(crab: Crab, key: KeyEvent): Crab {
  return key === " " ? growCrab(crab) : crab;
}

const program: Program<Crab> = {
  name: "Hermit crab",
  initial: { kind: "small-shelled", name: "Pinch", color: "tomato", disposition: "shy", size: 10 },
  onKey: feed,
  toDraw: draw,
  stopWhen: (crab) => crab.size >= FULL_SIZE,
  lastScene: drawGrown,
  controls: { " ": "feed the crab" },
  describe: (crab) => `${crab.name} is ${describeCrab(crab)}.`,
};

export default program;
