// A side-scroller: run right past pits and spikes, collect gems and reach the flag.
import * as B from "big-bang-ts";

export const FAULTS = {
  jumpsInMidAir: "a jump starts on the ground",
  oldCheckpointTakesOver: "a checkpoint is never lost",
  flagPaysEveryFrame: "the score is the gems plus one flag bonus",
};

const GROUND = 240;
const FLAG = 2300;
const PITS = [300, 760, 1130, 1560, 1740, 2100]; // left edges; each is 60 wide
const SPIKES = [500, 980, 1320, 1430, 1950];
const CHECKPOINTS = [40, 620, 860, 1660];
const GEMS = [200, 330, 700, 1160, 1375, 1850, 2130];

const overPit = (x) => PITS.some((left) => x > left && x < left + 60);

function draw(w) {
  const camera = B.clamp(w.playerX - 150, 0, FLAG - 350);
  let scene = B.placeImage(
    B.rectangle(400, 60, "solid", "brown"),
    200,
    270,
    B.emptyScene(400, 300),
  );
  const put = (image, x, y) => (scene = B.placeImage(image, x - camera, y, scene));
  for (const x of PITS) put(B.rectangle(60, 60, "solid", "black"), x + 30, 270);
  for (const x of SPIKES) put(B.triangle(24, "solid", "gray"), x, GROUND - 10);
  for (const x of CHECKPOINTS) put(B.rectangle(4, 40, "solid", "green"), x, GROUND - 20);
  for (const x of w.gems) put(B.star(8, "solid", "gold"), x, GROUND - 60);
  put(B.rectangle(8, 100, "solid", "red"), FLAG, GROUND - 50);
  put(B.rectangle(16, w.frame % 8 < 4 ? 24 : 22, "solid", "blue"), w.playerX, w.playerY - 12);
  return B.placeImage(B.text(`Lives ${w.lives}  Score ${w.score}`, 14, "black"), 80, 15, scene);
}

export function make(fault) {
  function move(w) {
    const dx = (w.rightDown ? 5 : 0) - (w.leftDown ? 5 : 0);
    const hitsPitWall = w.playerY > GROUND && !overPit(w.playerX + dx);
    const playerX = hitsPitWall ? w.playerX : Math.max(10, w.playerX + dx);
    const playerY = w.playerY + w.velY;
    if (playerY >= GROUND && !overPit(playerX))
      return { ...w, playerX, playerY: GROUND, velY: 0, onGround: true };
    return { ...w, playerX, playerY, velY: w.velY + 1, onGround: false };
  }
  function collect(w) {
    const gems = w.gems.filter(
      (x) => B.distance({ x, y: GROUND - 50 }, { x: w.playerX, y: w.playerY }) > 20,
    );
    const touched = CHECKPOINTS.findIndex((x) => Math.abs(x - w.playerX) < 10);
    const isNew = fault === "oldCheckpointTakesOver" ? touched !== -1 : touched > w.checkpoint;
    const score = w.score + 10 * (w.gems.length - gems.length);
    return { ...w, gems, score, checkpoint: isNew ? touched : w.checkpoint };
  }
  function tick(old) {
    let w = { ...old, frame: old.frame + 1 };
    if (w.playerX >= FLAG) {
      const pays = fault === "flagPaysEveryFrame" || w.danceFrames === 0;
      return { ...w, danceFrames: w.danceFrames + 1, score: w.score + (pays ? 500 : 0) };
    }
    w = collect(move(w));
    const spiked = w.playerY > GROUND - 15 && SPIKES.some((x) => Math.abs(x - w.playerX) < 14);
    if (!spiked && w.playerY < 320) return w;
    return {
      ...w,
      lives: w.lives - 1,
      playerX: CHECKPOINTS[w.checkpoint],
      playerY: GROUND,
      velY: 0,
      onGround: true,
    };
  }
  function keyDown(w, key) {
    if (key === "left") return { ...w, leftDown: true };
    if (key === "right") return { ...w, rightDown: true };
    const canJump = fault === "jumpsInMidAir" ? w.velY === 0 : w.onGround;
    return key === " " && canJump ? { ...w, velY: -10, onGround: false } : w;
  }
  return {
    program: {
      initial: {
        playerX: 40,
        playerY: GROUND,
        velY: 0,
        onGround: true,
        leftDown: false,
        rightDown: false,
        lives: 3,
        checkpoint: 0,
        gems: GEMS,
        score: 0,
        frame: 0,
        danceFrames: 0,
      },
      onTick: tick,
      onKey: keyDown,
      onRelease: (w, key) =>
        key === "left"
          ? { ...w, leftDown: false }
          : key === "right"
            ? { ...w, rightDown: false }
            : w,
      toDraw: draw,
      stopWhen: (w) => w.lives === 0 || w.danceFrames > 40,
      controls: { left: "run left", right: "run right", " ": "jump" },
    },
    properties: {
      always: {
        "the score is the gems plus one flag bonus": (w) =>
          w.score <= 10 * (GEMS.length - w.gems.length) + 500,
      },
      everyStep: {
        "a jump starts on the ground": (a, e, b) =>
          e.kind === "tick" || b.velY === a.velY || a.onGround,
        "a checkpoint is never lost": (a, _, b) => b.checkpoint >= a.checkpoint,
      },
    },
  };
}
