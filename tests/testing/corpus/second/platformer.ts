// Ten ledges, with a checkpoint and a flag.
import * as B from "big-bang-ts";
import { hud } from "./_parts.ts";

export const FAULTS = {
  checkpointRespawnsCoins: "coins add up",
  fastFallTunnels: "no falling through a ledge",
  flagBonusLifeOverCap: "at most three lives",
};

export function make(fault) {
  // A full jump carries 84 px on the level. Most gaps are 72 to 76 px, so there are three or four ticks in which to jump.
  const LEDGES = [
    [0, 120, 200],
    [192, 232, 200],
    [304, 336, 200],
    [396, 428, 170],
    [488, 560, 140],
    [620, 652, 110],
    [712, 744, 80],
    [820, 900, 260],
    [976, 1004, 260],
    [1080, 1160, 260],
  ].map(([left, right, top]) => ({ left, right, top }));
  const COINS = [
    { x: 212, y: 200 },
    { x: 412, y: 170 },
    { x: 728, y: 80 },
    { x: 990, y: 260 },
  ];
  const START = { x: 20, y: 200 },
    CHECKPOINT = { x: 520, y: 140 },
    FLAG = 1130;
  const tick = (w) => {
    const x = Math.max(
      0,
      w.x + (B.isHeld(w.keys, "right") ? 4 : 0) - (B.isHeld(w.keys, "left") ? 4 : 0),
    );
    const vy = w.vy + 1,
      y = w.y + vy;
    const ledge = LEDGES.find(
      (l) =>
        x >= l.left &&
        x <= l.right &&
        w.y <= l.top &&
        y >= l.top &&
        (fault !== "fastFallTunnels" || y <= l.top + 12),
    );
    const moved = ledge
      ? { ...w, x, y: ledge.top, vy: 0, grounded: true }
      : { ...w, x, y, vy, grounded: false };
    const coins = w.coins.filter((c) => Math.abs(c.x - x) > 10 || Math.abs(c.y - moved.y) > 10);
    const next = {
      ...moved,
      coins,
      score: w.score + w.coins.length - coins.length,
      saved: w.saved || (moved.grounded && x >= CHECKPOINT.x),
    };
    if (next.y > 320) {
      const back = {
        ...next,
        ...(w.saved ? CHECKPOINT : START),
        vy: 0,
        grounded: true,
        lives: w.lives - 1,
      };
      return fault === "checkpointRespawnsCoins" && w.saved ? { ...back, coins: COINS } : back;
    }
    if (next.grounded && x >= FLAG)
      return {
        ...next,
        won: true,
        lives: fault === "flagBonusLifeOverCap" ? w.lives + 1 : Math.min(3, w.lives + 1),
      };
    return next;
  };
  return {
    program: {
      initial: {
        ...START,
        vy: 0,
        grounded: true,
        keys: B.noKeys,
        coins: COINS,
        score: 0,
        lives: 3,
        saved: false,
        won: false,
      },
      onTick: tick,
      onKey: (w, key) =>
        key === " "
          ? w.grounded
            ? { ...w, vy: -11, grounded: false }
            : w
          : { ...w, keys: B.holdKey(w.keys, key) },
      onRelease: (w, key) => ({ ...w, keys: B.releaseKey(w.keys, key) }),
      stopWhen: (w) => w.won || w.lives === 0,
      toDraw: (w) =>
        hud(
          `Lives ${w.lives}`,
          B.placeImage(
            B.square(12, "solid", "red"),
            200,
            w.y - 6,
            LEDGES.reduce(
              (s, l) =>
                B.placeImageAlign(
                  B.rectangle(l.right - l.left, 12, "solid", "green"),
                  l.left - w.x + 200,
                  l.top,
                  "left",
                  "top",
                  s,
                ),
              B.emptyScene(400, 300),
            ),
          ),
        ),
      controls: { left: "left", right: "right", " ": "jump" },
    },
    properties: {
      always: {
        "coins add up": (w) => w.score + w.coins.length === COINS.length,
        "at most three lives": (w) => w.lives <= 3,
      },
      everyStep: {
        "no falling through a ledge": (a, _, b) =>
          b.lives < a.lives ||
          !LEDGES.some((l) => b.x >= l.left && b.x <= l.right && a.y <= l.top && b.y > l.top),
      },
    },
  };
}
