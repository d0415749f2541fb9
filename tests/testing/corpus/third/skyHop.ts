// Bounce from cloud to cloud. The screen scrolls up, and the clouds get further apart.
import * as B from "big-bang-ts";

export const FAULTS = {
  wrapsOnlyOnTheRight: "the hopper stays between the sides",
  restartKeepsAltitude: "a new game starts from nothing",
  gapOutgrowsTheJump: "the next cloud is within a jump",
};

const WIDTH = 300;
const HEIGHT = 400;
const JUMP_HEIGHT = 105; // 14 + 13 + … + 1

function draw(w) {
  let scene = B.rectangle(WIDTH, HEIGHT, "solid", w.altitude > 1500 ? "navy" : "skyblue");
  for (const c of w.clouds)
    scene = B.placeImage(
      B.rectangle(60, 10, "solid", c.spring ? "orange" : "white"),
      c.x,
      c.y,
      scene,
    );
  const body = B.rectangle(20 + w.squash, 20 - w.squash, "solid", "purple");
  scene = B.placeImage(body, w.hopper.x, w.hopper.y - 10, scene);
  scene = B.placeImage(B.text(`${w.altitude} m, best ${w.best}`, 14, "black"), 80, 12, scene);
  return w.fallen ? B.overlay(B.text("Space to go again", 24, "red"), scene) : scene;
}

export function make(fault) {
  function addClouds(w) {
    const top = w.clouds.at(-1);
    if (top.y < 0) return w;
    const wider = 50 + Math.floor(w.altitude / 50);
    const gap = fault === "gapOutgrowsTheJump" ? wider : Math.min(wider, 95);
    const [cloud, seed] = B.withRandom(w.seed, (r) => ({
      x: B.clamp(top.x + r.int(-100, 100), 30, WIDTH - 30),
      y: top.y - gap,
      spring: r.int(1, 10) === 1,
    }));
    return addClouds({ ...w, seed, clouds: [...w.clouds, cloud] });
  }
  const start = (seed, best, altitude = 0) =>
    addClouds({
      hopper: { x: 150, y: 380, vy: -14 },
      clouds: [{ x: 150, y: 380, spring: false }],
      held: [],
      altitude,
      best,
      squash: 0,
      fallen: false,
      seed,
    });
  function fly(w) {
    const dx = (w.held.includes("right") ? 6 : 0) - (w.held.includes("left") ? 6 : 0);
    const x =
      fault === "wrapsOnlyOnTheRight"
        ? (w.hopper.x + dx) % WIDTH
        : B.wrap(w.hopper.x + dx, 0, WIDTH);
    const y = w.hopper.y + w.hopper.vy;
    const under = w.clouds.find((c) => Math.abs(c.x - x) < 38 && w.hopper.y < c.y && y >= c.y);
    if (under) return { ...w, squash: 6, hopper: { x, y: under.y, vy: under.spring ? -22 : -14 } };
    return { ...w, squash: Math.max(0, w.squash - 1), hopper: { x, y, vy: w.hopper.vy + 1 } };
  }
  function scroll(w) {
    const by = Math.max(0, 160 - w.hopper.y);
    const clouds = w.clouds.map((c) => ({ ...c, y: c.y + by })).filter((c) => c.y < HEIGHT);
    return { ...w, clouds, altitude: w.altitude + by, hopper: { ...w.hopper, y: w.hopper.y + by } };
  }
  function tick(w) {
    if (w.fallen) return w;
    if (w.hopper.y > HEIGHT + 20) return { ...w, fallen: true, best: Math.max(w.best, w.altitude) };
    return addClouds(scroll(fly(w)));
  }
  function onKey(w, key) {
    if (w.fallen && key === " ")
      return start(w.seed, w.best, fault === "restartKeepsAltitude" ? w.altitude : 0);
    return w.held.includes(key) ? w : { ...w, held: [...w.held, key] };
  }
  return {
    program: {
      initial: start(B.makeSeed(0), 0),
      onStart: (_, seed) => start(seed, 0),
      onTick: tick,
      onKey,
      onRelease: (w, key) => ({ ...w, held: w.held.filter((k) => k !== key) }),
      toDraw: draw,
    },
    properties: {
      always: {
        "the hopper stays between the sides": (w) => w.hopper.x >= 0 && w.hopper.x <= WIDTH,
        "the next cloud is within a jump": (w) =>
          w.clouds.every((c, i) => i === 0 || w.clouds[i - 1].y - c.y < JUMP_HEIGHT),
      },
      everyStep: {
        "a new game starts from nothing": (a, _, b) => !a.fallen || b.fallen || b.altitude === 0,
      },
    },
  };
}
