// Four holes of mini-golf. Press, pull back and let go to putt.
import * as B from "big-bang-ts";

export const FAULTS = {
  puttsARollingBall: "only a ball at rest is struck",
  pondKeepsTheSpeed: "a ball out of the pond is at rest",
  lastHoleMissesTheCard: "the card adds up to the strokes played",
};

const box = (left, top, width, height) => ({ left, top, width, height });
const HOLES = [
  { tee: B.posn(60, 150), cup: B.posn(330, 150), walls: [], ponds: [] },
  {
    tee: B.posn(50, 250),
    cup: B.posn(340, 240),
    walls: [box(190, 110, 24, 190)],
    ponds: [box(280, 20, 100, 60)],
  },
  { tee: B.posn(50, 50), cup: B.posn(350, 250), walls: [], ponds: [box(140, 90, 120, 120)] },
  {
    tee: B.posn(40, 50),
    cup: B.posn(360, 250),
    walls: [box(120, 0, 24, 190), box(260, 110, 24, 190)],
    ponds: [],
  },
];
const STILL = B.posn(0, 0);
const speed = (w) => B.distance(w.ball.vel, STILL);

function draw(w) {
  const { cup, walls, ponds } = HOLES[w.hole];
  let scene = B.rectangle(400, 300, "solid", "green");
  const put = (image, p) => (scene = B.placeImage(image, p.x, p.y, scene));
  for (const b of walls) put(B.rectangle(b.width, b.height, "solid", "brown"), B.centerOf(b));
  for (const b of ponds) put(B.rectangle(b.width, b.height, "solid", "blue"), B.centerOf(b));
  put(B.circle(10, "solid", "black"), cup);
  put(B.circle(5, "solid", "white"), w.ball.pos);
  put(B.text(`Hole ${w.hole + 1}  Strokes ${w.strokes}`, 14, "white"), B.posn(80, 12));
  return w.aim ? B.addLine(scene, w.ball.pos.x, w.ball.pos.y, w.aim.x, w.aim.y, "white") : scene;
}

export function make(fault) {
  const teeUp = (hole) => ({
    hole,
    ball: { pos: HOLES[hole].tee, vel: STILL },
    lastLie: HOLES[hole].tee,
    aim: null,
    strokes: 0,
  });
  function sink(w) {
    const card = [...w.card, w.strokes];
    if (w.hole < HOLES.length - 1) return { ...w, ...teeUp(w.hole + 1), card };
    return {
      ...w,
      finished: true,
      strokes: 0,
      card: fault === "lastHoleMissesTheCard" ? w.card : card,
    };
  }
  function onTick(w) {
    if (speed(w) === 0) return w;
    const { cup, walls, ponds } = HOLES[w.hole];
    const blocked = (p) =>
      p.x < 5 || p.x > 395 || p.y < 5 || p.y > 295 || walls.some((b) => B.circleHitsBox(p, 5, b));
    const { pos: from, vel: old } = w.ball;
    const dx = blocked(B.posn(from.x + old.x, from.y)) ? -old.x : old.x;
    const dy = blocked(B.posn(from.x + dx, from.y + old.y)) ? -old.y : old.y;
    const pos = B.posn(from.x + dx, from.y + dy);
    const vel = speed(w) < 0.3 ? STILL : B.scalePosn(0.96, B.posn(dx, dy));
    if (B.distance(pos, cup) < 10 && speed(w) < 5) return sink(w);
    if (!ponds.some((b) => B.circleHitsBox(pos, 1, b))) return { ...w, ball: { pos, vel } };
    const ball = { pos: w.lastLie, vel: fault === "pondKeepsTheSpeed" ? vel : STILL };
    return { ...w, ball, splashes: w.splashes + 1, strokes: w.strokes + 1 };
  }
  function onMouse(w, x, y, action) {
    if (speed(w) > 0 && fault !== "puttsARollingBall") return w;
    if (action === "button-down" || (action === "drag" && w.aim)) return { ...w, aim: { x, y } };
    if (action !== "button-up" || !w.aim) return w;
    const pull = B.distance(w.ball.pos, { x, y });
    if (pull < 5) return { ...w, aim: null };
    const vel = B.scalePosn(Math.min(12, pull / 4) / pull, B.subtractPosn(w.ball.pos, { x, y }));
    return {
      ...w,
      aim: null,
      ball: { ...w.ball, vel },
      lastLie: w.ball.pos,
      strokes: w.strokes + 1,
      putts: w.putts + 1,
    };
  }
  return {
    program: {
      initial: { ...teeUp(0), card: [], putts: 0, splashes: 0, finished: false },
      onTick,
      onMouse,
      toDraw: draw,
      stopWhen: (w) => w.finished,
      lastScene: (w) => B.text(`Your card: ${w.card.join(" ")}`, 24, "black"),
    },
    properties: {
      always: {
        "the card adds up to the strokes played": (w) =>
          w.card.reduce((a, b) => a + b, w.strokes) === w.putts + w.splashes,
      },
      everyStep: {
        "only a ball at rest is struck": (a, _, b) => b.putts === a.putts || speed(a) === 0,
        "a ball out of the pond is at rest": (a, _, b) =>
          b.splashes === a.splashes || speed(b) === 0,
      },
    },
  };
}
