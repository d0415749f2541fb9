// Click beside the road to build a tower, or on a tower to select it. Space sends the next wave.
import { circle, distance, posn, rectangle, type Posn } from "big-bang-ts";
import { DRAWS, type Subject } from "../format.ts";
import { label, range, replaceAt, scene, type Placed } from "./_parts.ts";

export const FAULTS = {
  "two towers are both paid for one kill": "gold in a tick is the bounty of the fallen",
  "the sold tower stays selected": DRAWS,
  "the third upgrade has no colour": DRAWS,
};

interface Tower {
  readonly at: Posn;
  readonly level: number;
  readonly reload: number;
}
interface Creep {
  readonly x: number;
  readonly health: number;
}
interface World {
  readonly towers: readonly Tower[];
  readonly creeps: readonly Creep[];
  readonly selected: number | null;
  readonly gold: number;
  readonly lives: number;
  readonly wave: number;
}

const ROAD = 100;
const BOUNTY = 5;
const COLOURS = ["skyblue", "blue", "navy"];
const inRange = (tower: Tower, creep: Creep) => distance(tower.at, posn(creep.x, ROAD)) <= 75;

function sendWave(w: World): World {
  if (w.creeps.length > 0) return w;
  const wave = w.wave + 1;
  return { ...w, wave, creeps: range(3 + wave).map((i) => ({ x: -30 * i, health: 1 + wave })) };
}

function click(w: World, x: number, y: number): World {
  const at = posn(Math.floor(x / 40) * 40 + 20, Math.floor(y / 40) * 40 + 20);
  const index = w.towers.findIndex((tower) => distance(tower.at, at) === 0);
  if (index >= 0) return { ...w, selected: index };
  if (at.y === ROAD || y >= 200 || w.gold < 20) return { ...w, selected: null };
  return {
    ...w,
    gold: w.gold - 20,
    selected: null,
    towers: [...w.towers, { at, level: 1, reload: 0 }],
  };
}

export function make(fault?: string): Subject<World> {
  const topLevel = fault === "the third upgrade has no colour" ? 4 : 3;

  function tick(w: World): World {
    const moved = w.creeps.map((creep) => ({ ...creep, x: creep.x + 3 }));
    let creeps = moved.filter((creep) => creep.x < 400);
    const lives = w.lives - (moved.length - creeps.length);
    let gold = w.gold;
    const towers = w.towers.map((tower) => {
      if (tower.reload > 0) return { ...tower, reload: tower.reload - 1 };
      const i = creeps.findIndex(
        (creep) =>
          inRange(tower, creep) &&
          (creep.health > 0 || fault === "two towers are both paid for one kill"),
      );
      if (i < 0) return tower;
      creeps = replaceAt(creeps, i, { ...creeps[i], health: creeps[i].health - tower.level });
      if (creeps[i].health <= 0) gold += BOUNTY;
      return { ...tower, reload: 12 };
    });
    return { ...w, towers, gold, lives, creeps: creeps.filter((creep) => creep.health > 0) };
  }

  function upgrade(w: World, index: number): World {
    const tower = w.towers[index];
    const cost = 20 * tower.level;
    if (tower.level >= topLevel || w.gold < cost) return w;
    return {
      ...w,
      gold: w.gold - cost,
      towers: replaceAt(w.towers, index, { ...tower, level: tower.level + 1 }),
    };
  }

  const sell = (w: World, index: number): World => ({
    ...w,
    gold: w.gold + 10 * w.towers[index].level,
    towers: w.towers.filter((_, i) => i !== index),
    selected: fault === "the sold tower stays selected" ? index : null,
  });

  const ring = ({ at }: Tower): Placed => [circle(75, "outline", "blue"), at.x, at.y];

  return {
    program: {
      initial: { towers: [], creeps: [], selected: null, gold: 50, lives: 10, wave: 0 },
      onTick: tick,
      onMouse: (w, x, y, action) => (action === "button-down" ? click(w, x, y) : w),
      onKey: (w, key) => {
        if (key === " ") return sendWave(w);
        if (w.selected === null) return w;
        return key === "u" ? upgrade(w, w.selected) : key === "s" ? sell(w, w.selected) : w;
      },
      stopWhen: (w) => w.lives <= 0,
      toDraw: (w) =>
        scene(400, 230, [
          [rectangle(400, 40, "solid", "tan"), 200, ROAD],
          ...w.towers.map(({ at, level }): Placed => [
            rectangle(30, 30, "solid", COLOURS[level - 1]),
            at.x,
            at.y,
          ]),
          ...w.creeps.map(({ x }): Placed => [circle(8, "solid", "red"), x, ROAD]),
          ...(w.selected === null ? [] : [ring(w.towers[w.selected])]),
          [label(`Wave ${w.wave}, gold ${w.gold}, lives ${w.lives}`), 200, 215],
        ]),
      controls: { " ": "next wave", u: "upgrade", s: "sell" },
    },
    properties: {
      always: { "the gold is never negative": (w) => w.gold >= 0 },
      everyStep: {
        "gold in a tick is the bounty of the fallen": (before, event, after) =>
          event.kind !== "tick" ||
          after.gold - before.gold ===
            BOUNTY * (before.creeps.length - after.creeps.length - (before.lives - after.lives)),
      },
    },
  };
}
