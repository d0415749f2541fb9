// Cross three lanes of road and three of river, and fill the four burrows at the top.
import * as B from "big-bang-ts";

export const FAULTS = {
  hopsBelowTheGrass: "the toad is on a row",
  logCarriesToadAway: "the toad is on the screen",
  levelKeepsOldTimer: "every toad starts with a full timer",
};

const WIDTH = 440;
const TIME = 700;
const START = [220, 8]; // x, row
const BURROWS = [60, 180, 260, 380];
const LANES = [
  { row: 1, kind: "log", speed: 1, length: 110, xs: [0, 190, 380] },
  { row: 2, kind: "log", speed: -1.5, length: 100, xs: [60, 250, 430] },
  { row: 3, kind: "log", speed: 1, length: 120, xs: [100, 290, 470] },
  { row: 5, kind: "car", speed: -2, length: 70, xs: [80, 360] },
  { row: 6, kind: "car", speed: 3, length: 40, xs: [20, 300] },
  { row: 7, kind: "car", speed: -1.5, length: 40, xs: [40, 200, 400] },
];

function draw(w) {
  let scene = B.placeImage(
    B.rectangle(WIDTH, 120, "solid", "blue"),
    220,
    100,
    B.emptyScene(WIDTH, 380),
  );
  const put = (image, x, row) => (scene = B.placeImage(image, x, row * 40 + 20, scene));
  for (const { kind, length, xs, row } of w.lanes)
    for (const x of xs)
      put(B.rectangle(length, 30, "solid", kind === "log" ? "brown" : "red"), x, row);
  BURROWS.forEach((x, i) => put(B.circle(16, w.filled[i] ? "solid" : "outline", "green"), x, 0));
  put(B.rotate(w.facing, B.triangle(26, "solid", "green")), w.toad[0], w.toad[1]);
  put(B.text(`Level ${w.level}  Lives ${w.lives}  Time ${w.timer}`, 12, "black"), 220, 8.7);
  return w.state === "over" ? B.overlay(B.text("R to try again", 30, "black"), scene) : scene;
}

export function make(fault) {
  const EMPTY = [false, false, false, false];
  const initial = {
    state: "playing",
    toad: START,
    facing: 0,
    lanes: LANES,
    filled: EMPTY,
    lives: 3,
    level: 1,
    timer: TIME,
  };
  const die = (w) => ({
    ...w,
    toad: START,
    timer: TIME,
    lives: w.lives - 1,
    state: w.lives === 1 ? "over" : "playing",
  });
  function arrive(w) {
    const at = BURROWS.findIndex((x) => Math.abs(x - w.toad[0]) <= 20);
    if (at === -1 || w.filled[at]) return die(w);
    const filled = w.filled.map((full, i) => full || i === at);
    if (filled.includes(false)) return { ...w, filled, toad: START, timer: TIME };
    const timer = fault === "levelKeepsOldTimer" ? w.timer : TIME;
    return { ...w, filled: EMPTY, toad: START, level: w.level + 1, timer };
  }
  function tick(old) {
    if (old.state === "over") return old;
    const pace = 0.75 + old.level / 4;
    const lanes = old.lanes.map((lane) => ({
      ...lane,
      xs: lane.xs.map((x) => B.wrap(x + lane.speed * pace, -60, WIDTH + 60)),
    }));
    const w = { ...old, lanes, timer: old.timer - 1 };
    const [x, row] = w.toad;
    if (w.timer === 0) return die(w);
    if (row === 0) return arrive(w);
    const lane = lanes.find((one) => one.row === row);
    if (!lane) return w;
    const within = (margin) => lane.xs.some((at) => Math.abs(at - x) < lane.length / 2 + margin);
    if (lane.kind === "car") return within(12) ? die(w) : w;
    const carried = x + lane.speed * pace;
    const gone = carried > WIDTH || (fault !== "logCarriesToadAway" && carried < 0);
    return !within(0) || gone ? die(w) : { ...w, toad: [carried, row] };
  }
  function hop(w, key) {
    if (w.state === "over") return key === "r" ? initial : w;
    const [x, row] = w.toad;
    const lastRow = fault === "hopsBelowTheGrass" ? 9 : 8;
    if (key === "up" && row > 0) return { ...w, toad: [x, row - 1], facing: 0 };
    if (key === "down" && row < lastRow) return { ...w, toad: [x, row + 1], facing: 180 };
    if (key === "left" && x >= 40) return { ...w, toad: [x - 40, row], facing: 90 };
    if (key === "right" && x <= WIDTH - 40) return { ...w, toad: [x + 40, row], facing: 270 };
    return w;
  }
  const homes = (w) => w.level * 4 + w.filled.filter(Boolean).length;
  return {
    program: { initial, onTick: tick, onKey: hop, toDraw: draw, keyRepeat: false },
    properties: {
      always: {
        "the toad is on a row": (w) => w.toad[1] >= 0 && w.toad[1] <= 8,
        "the toad is on the screen": (w) => w.toad[0] >= 0 && w.toad[0] <= WIDTH,
      },
      everyStep: {
        "every toad starts with a full timer": (a, _, b) =>
          (homes(a) === homes(b) && a.lives === b.lives) || b.timer === TIME,
      },
    },
  };
}
