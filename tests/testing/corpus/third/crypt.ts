// A dungeon of four rooms. Find keys, open doors and beat the ogre before the torch burns out.
import * as B from "big-bang-ts";

export const FAULTS = {
  potionHealsPastFull: "hit points stay between 0 and 6",
  keyReturnsWithTheRoom: "there are only two keys",
  ogreDiesOnlyAtExactlyZero: "every monster has hit points left",
};

// # wall, D locked door, k key, p potion, s sword, r rat, O ogre. A gap in a side leads next door.
const ROOMS = [
  ["#########", "#..p#..k#", "#...#.#.#", "#.......D", "#.###...#", "#.....r.#", "#########"],
  ["#########", "#r..#..s#", "#.#.#.###", "..#......", "#.#.###.#", "#...#p.r#", "#########"],
  ["#########", "#...r...#", "#.#####.#", "..#k..#.D", "#.###.#.#", "#r......#", "#########"],
  ["#########", "#.......#", "#..#.#..#", "......O.#", "#..#.#..#", "#p......#", "#########"],
];
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const find = (room, letters) =>
  ROOMS[room].flatMap((line, y) =>
    [...line].flatMap((kind, x) => (letters.includes(kind) ? [{ kind, x, y }] : [])),
  );
const monstersOf = (room) => find(room, "rO").map((m) => ({ ...m, hp: m.kind === "O" ? 9 : 2 }));
const same = (a, b) => a.x === b.x && a.y === b.y;
const idOf = (room, { x, y }) => `${room}:${x},${y}`;
const tileAt = (w, p) => (w.used.includes(idOf(w.room, p)) ? "." : ROOMS[w.room][p.y][p.x]);

function draw(w) {
  const things = find(w.room, "#Dkps").filter((t) => tileAt(w, t) !== ".");
  const status = B.text(
    `HP ${w.hero.hp}  Keys ${w.hero.keys}  Torch ${w.torch}  ${w.message}`,
    12,
    "black",
  );
  return [...things, ...w.monsters, { ...w.hero.at, kind: "@" }].reduce(
    (scene, t) => B.placeImage(B.text(t.kind, 30, "black"), t.x * 40 + 20, t.y * 40 + 20, scene),
    B.placeImage(status, 180, 290, B.emptyScene(360, 300)),
  );
}

export function make(fault) {
  function enter(w, room, x) {
    const isDoor = (id) => id.endsWith(":8,3");
    const used = fault === "keyReturnsWithTheRoom" ? w.used.filter(isDoor) : w.used;
    return { ...w, room, used, monsters: monstersOf(room), hero: { ...w.hero, at: { x, y: 3 } } };
  }
  function attack(w, target) {
    const hp = target.hp - w.hero.damage;
    const dead = fault === "ogreDiesOnlyAtExactlyZero" ? hp === 0 : hp <= 0;
    const others = w.monsters.filter((m) => m !== target);
    if (!dead) return { ...w, monsters: [...others, { ...target, hp }], message: "Hit!" };
    return { ...w, monsters: others, won: target.kind === "O", message: "Slain!" };
  }
  function onKey(w, key) {
    if (!(key in STEPS)) return w;
    const at = { x: w.hero.at.x + STEPS[key][0], y: w.hero.at.y + STEPS[key][1] };
    if (at.x < 0) return enter(w, w.room - 1, 8);
    if (at.x > 8) return enter(w, w.room + 1, 0);
    const target = w.monsters.find((m) => same(m, at));
    if (target) return attack(w, target);
    const tile = tileAt(w, at);
    const use = (change, message) => ({
      ...w,
      message,
      used: [...w.used, idOf(w.room, at)],
      hero: { ...w.hero, at, ...change },
    });
    if (tile === "#") return w;
    if (tile === "D")
      return w.hero.keys > 0 ? use({ keys: w.hero.keys - 1 }, "Open") : { ...w, message: "Locked" };
    if (tile === "k") return use({ keys: w.hero.keys + 1 }, "A key");
    if (tile === "s") return use({ damage: 2 }, "A sword");
    const healed = fault === "potionHealsPastFull" ? w.hero.hp + 3 : Math.min(6, w.hero.hp + 3);
    return tile === "p" ? use({ hp: healed }, "Better") : { ...w, hero: { ...w.hero, at } };
  }
  function tick(w) {
    const torch = w.torch - 1;
    if (torch % 7 !== 0) return { ...w, torch };
    const { at } = w.hero;
    const bites = w.monsters.filter((m) => B.distance(m, at) <= 1).length;
    const monsters = w.monsters.map((m) => {
      const across = { ...m, x: m.x + Math.sign(at.x - m.x) };
      const along = { ...m, y: m.y + Math.sign(at.y - m.y) };
      const free = (p) =>
        !"#D".includes(tileAt(w, p)) && ![at, ...w.monsters].some((o) => same(o, p));
      return [across, along].find(free) ?? m;
    });
    return { ...w, torch, monsters, hero: { ...w.hero, hp: Math.max(0, w.hero.hp - bites) } };
  }
  const doorsOpen = (w) => [0, 2].filter((room) => w.used.includes(`${room}:8,3`)).length;
  const keysLying = (w) =>
    ROOMS.flatMap((_, room) => find(room, "k").filter((k) => !w.used.includes(idOf(room, k))))
      .length;
  return {
    program: {
      initial: {
        room: 0,
        hero: { at: { x: 1, y: 3 }, hp: 6, keys: 0, damage: 1 },
        monsters: monstersOf(0),
        used: [],
        torch: 1200,
        message: "",
        won: false,
      },
      ticksPerSecond: 10,
      onTick: tick,
      onKey,
      toDraw: draw,
      stopWhen: (w) => w.won || w.hero.hp === 0 || w.torch === 0,
      controls: { left: "west", right: "east", up: "north", down: "south" },
    },
    properties: {
      always: {
        "hit points stay between 0 and 6": (w) => w.hero.hp >= 0 && w.hero.hp <= 6,
        "there are only two keys": (w) => w.hero.keys + doorsOpen(w) + keysLying(w) === 2,
        "every monster has hit points left": (w) => w.monsters.every((m) => m.hp > 0),
      },
    },
  };
}
