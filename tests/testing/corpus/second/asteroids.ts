// Asteroids, steered with held keys.
import * as B from "big-bang-ts";
import { range, sum, hud } from "./_parts.ts";

export const FAULTS = {
  twoShotsSplitTwice: "rock is never made from nothing",
  noShieldOnNewWave: "a new wave starts with a shield",
  bonusLifeNeedsExactScore: "a life every 2000 points",
};

export function make(fault) {
  const SIZE = 400,
    RADIUS = [0, 8, 16, 30],
    POINTS = [0, 100, 50, 20];
  const drift = (o) => ({ ...o, x: B.wrap(o.x + o.dx, 0, SIZE), y: B.wrap(o.y + o.dy, 0, SIZE) });
  const rock = (r, x, y, size) => ({ x, y, size, dx: r.real(-1.5, 1.5), dy: r.real(-1.5, 1.5) });
  const wave = (r, n) => range(2 + n).map(() => rock(r, r.real(0, SIZE), 0, 3));
  const SHIP = { x: 200, y: 200, dx: 0, dy: 0, angle: 0 };
  const start = (from) => {
    const [rocks, seed] = B.withRandom(from, (r) => wave(r, 1));
    return {
      ship: SHIP,
      rocks,
      shots: [],
      keys: B.noKeys,
      cooldown: 0,
      shield: 60,
      lives: 3,
      score: 0,
      wave: 1,
      seed,
    };
  };
  const tick = (w, r) => {
    const angle =
      (w.ship.angle + (B.isHeld(w.keys, "right") ? 6 : 0) + (B.isHeld(w.keys, "left") ? 354 : 0)) %
      360;
    const push = B.isHeld(w.keys, "up") ? 0.2 : 0;
    const ship = drift({
      ...w.ship,
      angle,
      dx: (w.ship.dx + push * B.cosDegrees(angle)) * 0.98,
      dy: (w.ship.dy + push * B.sinDegrees(angle)) * 0.98,
    });
    const shots = w.shots.filter((s) => s.life > 0).map((s) => drift({ ...s, life: s.life - 1 })),
      rocks = w.rocks.map(drift);
    const hits = (s, k) => B.distance(s, k) < RADIUS[k.size];
    const struck = rocks.filter((k) => shots.some((s) => hits(s, k)));
    const broken =
      fault === "twoShotsSplitTwice"
        ? shots.flatMap((s) => rocks.filter((k) => hits(s, k)))
        : struck;
    const left = [
      ...rocks.filter((k) => !struck.includes(k)),
      ...broken.flatMap((k) =>
        k.size > 1 ? [rock(r, k.x, k.y, k.size - 1), rock(r, k.x, k.y, k.size - 1)] : [],
      ),
    ];
    const score = w.score + sum(broken.map((k) => POINTS[k.size]));
    const bonus =
      fault === "bonusLifeNeedsExactScore"
        ? score !== w.score && score % 2000 === 0
        : Math.floor(score / 2000) > Math.floor(w.score / 2000);
    const crashed = w.shield === 0 && rocks.some((k) => B.distance(ship, k) < RADIUS[k.size] + 6);
    const next = {
      ...w,
      ship,
      rocks: left,
      score,
      shots: shots.filter((s) => !rocks.some((k) => hits(s, k))),
      cooldown: Math.max(0, w.cooldown - 1),
      shield: Math.max(0, w.shield - 1),
      lives: w.lives + (bonus ? 1 : 0),
    };
    const after = crashed ? { ...next, ship: SHIP, shield: 60, lives: next.lives - 1 } : next;
    if (left.length > 0) return after;
    return {
      ...after,
      wave: w.wave + 1,
      rocks: wave(r, w.wave + 1),
      shield: fault === "noShieldOnNewWave" ? after.shield : 60,
    };
  };
  const mass = (w) => sum(w.rocks.map((k) => [0, 1, 2, 4][k.size]));
  return {
    program: {
      initial: start(B.makeSeed(0)),
      onStart: (_, seed) => start(seed),
      onTick: (w) => {
        const [next, seed] = B.withRandom(w.seed, (r) => tick(w, r));
        return { ...next, seed };
      },
      onKey: (w, key) =>
        key !== " "
          ? { ...w, keys: B.holdKey(w.keys, key) }
          : w.cooldown > 0
            ? w
            : {
                ...w,
                cooldown: 5,
                shots: [
                  ...w.shots,
                  {
                    x: w.ship.x,
                    y: w.ship.y,
                    dx: 7 * B.cosDegrees(w.ship.angle),
                    dy: 7 * B.sinDegrees(w.ship.angle),
                    life: 40,
                  },
                ],
              },
      onRelease: (w, key) => ({ ...w, keys: B.releaseKey(w.keys, key) }),
      stopWhen: (w) => w.lives === 0,
      toDraw: (w) =>
        hud(
          `Score ${w.score}`,
          [
            ...w.rocks.map((k) => [B.circle(RADIUS[k.size], "outline", "black"), k]),
            ...w.shots.map((s) => [B.circle(2, "solid", "red"), s]),
            [B.rotate(270 - w.ship.angle, B.triangle(14, "solid", "blue")), w.ship],
          ].reduce((s, [image, p]) => B.placeImage(image, p.x, p.y, s), B.emptyScene(SIZE, SIZE)),
        ),
      controls: { left: "turn left", right: "turn right", up: "thrust", " ": "fire" },
    },
    properties: {
      everyStep: {
        "rock is never made from nothing": (a, _, b) => b.wave > a.wave || mass(b) <= mass(a),
        "a life every 2000 points": (a, _, b) =>
          Math.floor(b.score / 2000) === Math.floor(a.score / 2000) ||
          b.lives > a.lives ||
          b.shield === 60,
        "a new wave starts with a shield": (a, _, b) => b.wave === a.wave || b.shield === 60,
      },
    },
  };
}
