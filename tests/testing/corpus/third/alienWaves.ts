// Space invaders, with a title screen, a pause key and waves that march faster.
import * as B from "big-bang-ts";

export const FAULTS = {
  firesWhilePaused: "nothing changes during a pause",
  edgeAsksOnlyLastAlien: "the aliens stay on the screen",
  thirdWaveDelayIsZero: "a new wave starts to march within a second",
};

const fleet = () => [40, 70, 100].flatMap((y) => [60, 100, 140, 180, 220].map((x) => ({ x, y })));
const near = (a, b) => Math.abs(a.x - b.x) < 14 && Math.abs(a.y - b.y) < 12;
const newGame = (screen, seed) => ({
  screen,
  seed,
  shipX: 200,
  shipDir: 0,
  bullet: null,
  bombs: [],
  aliens: fleet(),
  alienDir: 1,
  wave: 1,
  lives: 3,
  score: 0,
  ticks: 0,
});

function draw(w) {
  const sky = B.rectangle(400, 400, "solid", "black");
  if (w.screen === "title") return B.overlay(B.text("Press Enter", 30, "white"), sky);
  const scene = [
    ...w.aliens.map((a) => [B.rectangle(24, 16, "solid", "green"), a]),
    ...w.bombs.map((b) => [B.circle(3, "solid", "red"), b]),
    ...(w.bullet ? [[B.rectangle(2, 10, "solid", "white"), w.bullet]] : []),
    [B.triangle(24, "solid", "cyan"), { x: w.shipX, y: 370 }],
    [B.text(`Wave ${w.wave}  Lives ${w.lives}  ${w.score}`, 14, "white"), { x: 200, y: 12 }],
  ].reduce((under, [image, p]) => B.placeImage(image, p.x, p.y, under), sky);
  return w.screen === "playing" ? scene : B.overlay(B.text(w.screen, 30, "white"), scene);
}

export function make(fault) {
  function march(w) {
    const delay = Math.max(fault === "thirdWaveDelayIsZero" ? 0 : 3, 12 - 4 * w.wave);
    if (w.ticks % delay !== 0) return w;
    const xs = w.aliens.map((a) => a.x);
    const right = fault === "edgeAsksOnlyLastAlien" ? xs.at(-1) : Math.max(...xs);
    if (w.alienDir === 1 ? right >= 380 : Math.min(...xs) <= 20)
      return { ...w, alienDir: -w.alienDir, aliens: w.aliens.map((a) => ({ ...a, y: a.y + 20 })) };
    return { ...w, aliens: w.aliens.map((a) => ({ ...a, x: a.x + 5 * w.alienDir })) };
  }
  function shoot(w) {
    if (w.bullet === null) return w;
    const bullet = { x: w.bullet.x, y: w.bullet.y - 16 };
    const hit = w.aliens.find((a) => near(a, bullet));
    if (!hit) return { ...w, bullet: bullet.y < 0 ? null : bullet };
    return { ...w, bullet: null, aliens: w.aliens.filter((a) => a !== hit), score: w.score + 10 };
  }
  function bomb(w) {
    const bombs = w.bombs.map((b) => ({ ...b, y: b.y + 5 })).filter((b) => b.y < 400);
    if (bombs.some((b) => near(b, { x: w.shipX, y: 370 })))
      return { ...w, bombs: [], lives: w.lives - 1 };
    if (w.ticks % 35 !== 0) return { ...w, bombs };
    const [from, seed] = B.withRandom(w.seed, (r) => r.choice(w.aliens));
    return { ...w, seed, bombs: [...bombs, from] };
  }
  function tick(old) {
    if (old.screen !== "playing") return old;
    const shipX = B.clamp(old.shipX + 5 * old.shipDir, 15, 385);
    const w = shoot(march({ ...old, shipX, ticks: old.ticks + 1 }));
    if (w.aliens.length === 0)
      return { ...w, wave: w.wave + 1, aliens: fleet(), alienDir: 1, bombs: [] };
    const next = bomb(w);
    return next.lives === 0 || next.aliens.some((a) => a.y >= 350)
      ? { ...next, screen: "game over" }
      : next;
  }
  function onKey(w, key) {
    if (w.screen === "title" || w.screen === "game over")
      return key === "\r" ? newGame("playing", w.seed) : w;
    if (key === "p") return { ...w, screen: w.screen === "paused" ? "playing" : "paused" };
    if (key === "left" || key === "right") return { ...w, shipDir: key === "left" ? -1 : 1 };
    if (w.screen === "paused" && fault !== "firesWhilePaused") return w;
    return key === " " && w.bullet === null ? { ...w, bullet: { x: w.shipX, y: 360 } } : w;
  }
  const field = (w) => [w.shipX, w.bullet, w.bombs, w.aliens];
  return {
    program: {
      initial: newGame("title", B.makeSeed(0)),
      onStart: (w, seed) => ({ ...w, seed }),
      onTick: tick,
      onKey,
      onRelease: (w, key) => (key === "left" || key === "right" ? { ...w, shipDir: 0 } : w),
      toDraw: draw,
      controls: { left: "left", right: "right", " ": "fire", p: "pause", "\r": "start" },
    },
    properties: {
      always: {
        "the aliens stay on the screen": (w) => w.aliens.every((a) => a.x > 0 && a.x < 400),
      },
      everyStep: {
        "nothing changes during a pause": (a, _, b) =>
          a.screen !== "paused" || B.isEqual(field(a), field(b)),
      },
      eventually: {
        "a new wave starts to march within a second": {
          whenever: (w) => w.screen === "playing" && B.isEqual(w.aliens, fleet()),
          reaches: (w) => w.screen !== "playing" || !B.isEqual(w.aliens, fleet()),
          withinTicks: 28,
        },
      },
    },
  };
}
