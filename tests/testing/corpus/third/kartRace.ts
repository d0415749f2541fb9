// Three laps round an island, through four gates in order. The grass is slow.
import * as B from "big-bang-ts";

export const FAULTS = {
  reverseHasNoLimit: "the kart keeps to its speed limits",
  bestLapStartsAtZero: "the best lap is one that was driven",
  lapTimeSubtractsOnlyLastLap: "the lap times add up to no more than the clock",
};

const GATES = [B.posn(530, 200), B.posn(300, 60), B.posn(70, 200), B.posn(300, 340)];
const ISLAND = B.boxAround(B.posn(300, 200), 300, 140);
const LAWN = B.boxAround(B.posn(300, 200), 350, 190);
const total = (times) => times.reduce((a, b) => a + b, 0);

function draw(w) {
  let scene = B.overlay(
    B.rectangle(300, 140, "solid", "tan"),
    B.rectangle(350, 190, "solid", "green"),
    B.rectangle(600, 400, "solid", "gray"),
  );
  GATES.forEach(({ x, y }, i) => {
    scene = B.placeImage(
      B.circle(50, "outline", i === w.nextGate ? "yellow" : "white"),
      x,
      y,
      scene,
    );
  });
  for (const { x, y } of w.smoke) scene = B.placeImage(B.circle(3, "solid", "white"), x, y, scene);
  const kart = B.rotate(-w.kart.heading, B.rectangle(20, 12, "solid", "red"));
  const label = w.countdown > 0 ? `${Math.ceil(w.countdown / 28)}` : `Laps ${w.lapTimes.length}/3`;
  return B.overlay(
    B.text(label, 24, "black"),
    B.placeImage(kart, w.kart.pos.x, w.kart.pos.y, scene),
  );
}

export function make(fault) {
  function drive({ pos, heading, speed }, keys) {
    const held = (key) => (B.isHeld(keys, key) ? 1 : 0);
    const pedal = 0.3 * held("w") - 0.25 * held("s");
    const top = B.circleHitsBox(pos, 1, LAWN) ? 2.5 : 7;
    const wanted = pedal === 0 ? speed * 0.95 : speed + pedal;
    const v = fault === "reverseHasNoLimit" ? Math.min(wanted, top) : B.clamp(wanted, -2.5, top);
    const turn = Math.abs(v) > 0.5 ? 6 * (held("d") - held("a")) : 0;
    const angle = B.wrap(heading + turn, 0, 360);
    const to = B.addPosn(pos, B.posn(v * B.cosDegrees(angle), v * B.sinDegrees(angle)));
    const crash =
      B.circleHitsBox(to, 8, ISLAND) || to.x < 8 || to.x > 592 || to.y < 8 || to.y > 392;
    return crash ? { pos, heading: angle, speed: -v / 3 } : { pos: to, heading: angle, speed: v };
  }
  function finishLap(w) {
    const before =
      fault === "lapTimeSubtractsOnlyLastLap" ? (w.lapTimes.at(-1) ?? 0) : total(w.lapTimes);
    const time = w.clock - before;
    const first = fault !== "bestLapStartsAtZero" && w.bestLap === 0;
    return {
      ...w,
      nextGate: 0,
      lapTimes: [...w.lapTimes, time],
      bestLap: first ? time : Math.min(w.bestLap, time),
    };
  }
  function tick(old) {
    if (old.countdown > 0) return { ...old, countdown: old.countdown - 1 };
    const smoke = old.clock % 3 === 0 ? [old.kart.pos, ...old.smoke].slice(0, 5) : old.smoke;
    const w = { ...old, smoke, kart: drive(old.kart, old.keys), clock: old.clock + 1 };
    if (B.distance(w.kart.pos, GATES[w.nextGate]) > 50) return w;
    return w.nextGate === GATES.length - 1 ? finishLap(w) : { ...w, nextGate: w.nextGate + 1 };
  }
  return {
    program: {
      initial: {
        kart: { pos: B.posn(300, 340), heading: 0, speed: 0 },
        keys: B.noKeys,
        countdown: 84,
        clock: 0,
        nextGate: 0,
        lapTimes: [],
        bestLap: 0,
        smoke: [],
      },
      onTick: tick,
      onKey: (w, key) => ({ ...w, keys: B.holdKey(w.keys, key) }),
      onRelease: (w, key) => ({ ...w, keys: B.releaseKey(w.keys, key) }),
      toDraw: draw,
      stopWhen: (w) => w.lapTimes.length === 3,
      lastScene: (w) => B.text(`Best lap: ${(w.bestLap / 28).toFixed(2)} s`, 30, "black"),
      controls: { w: "accelerate", s: "brake", a: "steer left", d: "steer right" },
    },
    properties: {
      always: {
        "the kart keeps to its speed limits": (w) => w.kart.speed >= -2.5 && w.kart.speed <= 7,
        "the best lap is one that was driven": (w) =>
          w.lapTimes.length === 0 || w.lapTimes.includes(w.bestLap),
        "the lap times add up to no more than the clock": (w) => total(w.lapTimes) <= w.clock,
      },
    },
  };
}
