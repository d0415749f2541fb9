// Six fights in turns, with spells, potions and poison.
import * as B from "big-bang-ts";
import {} from "./_parts.ts";

export const FAULTS = {
  potionOverheals: "health is at most the maximum",
  rareComboFraction: "health is whole",
  bothDieSameTurn: "the dead do not fight",
  victoryScreenCrashes: "every world can be drawn",
};

export function make(fault) {
  const FOES = [
    { name: "rat", hp: 12, hit: 3 },
    { name: "goblin", hp: 20, hit: 5 },
    { name: "spider", hp: 26, hit: 5, venom: true },
    { name: "troll", hp: 40, hit: 8 },
    { name: "wyvern", hp: 44, hit: 8, venom: true },
    { name: "dragon", hp: 80, hit: 11, boss: true },
  ];
  const foe = (i) => ({ hp: FOES[i].hp, burn: 0 });
  const start = (seed) => ({
    hp: 40,
    max: 40,
    mana: 6,
    potions: 3,
    poison: 0,
    charged: false,
    room: 0,
    foe: foe(0),
    status: "fighting",
    seed,
  });
  const act = (w, key, r) => {
    if (key === "a") {
      const crit = r.int(1, 16) === 1,
        base = r.int(4, 7) + w.room;
      const damage =
        w.charged && crit && w.foe.burn > 0
          ? fault === "rareComboFraction"
            ? base * 4.5
            : Math.floor(base * 4.5)
          : base * (w.charged ? 2 : 1) * (crit ? 2 : 1);
      return { ...w, charged: false, foe: { ...w.foe, hp: w.foe.hp - damage } };
    }
    if (key === "f")
      return w.mana >= 3 ? { ...w, mana: w.mana - 3, foe: { hp: w.foe.hp - 8, burn: 3 } } : null;
    if (key === "p")
      return w.potions > 0
        ? {
            ...w,
            potions: w.potions - 1,
            poison: 0,
            hp: fault === "potionOverheals" ? w.hp + 25 : Math.min(w.max, w.hp + 25),
          }
        : null;
    if (key === "d") return { ...w, charged: true };
    return null;
  };
  const advance = (w) => {
    if (w.room === FOES.length - 1)
      return { ...w, status: "won", room: fault === "victoryScreenCrashes" ? w.room + 1 : w.room };
    return {
      ...w,
      room: w.room + 1,
      foe: foe(w.room + 1),
      max: w.max + 4,
      mana: Math.min(9, w.mana + 3),
    };
  };
  const round = (before, key, r) => {
    const w = act(before, key, r);
    if (w === null) return before;
    if (w.foe.hp <= 0) return advance(w);
    const kind = FOES[w.room],
      blow = r.int(kind.hit - 2, kind.hit) + (kind.boss && w.foe.hp < 20 ? 4 : 0);
    const hurt = {
      ...w,
      hp: w.hp - (key === "d" ? Math.ceil(blow / 3) : blow),
      poison: kind.venom && r.int(1, 3) === 1 ? 3 : w.poison,
    };
    if (hurt.hp <= 0) return { ...hurt, status: "lost" };
    const end = {
      ...hurt,
      hp: hurt.hp - (hurt.poison > 0 ? 2 : 0),
      poison: Math.max(0, hurt.poison - 1),
      foe: { hp: hurt.foe.hp - (hurt.foe.burn > 0 ? 3 : 0), burn: Math.max(0, hurt.foe.burn - 1) },
    };
    if (fault === "bothDieSameTurn" && end.foe.hp <= 0) return advance(end);
    if (end.hp <= 0) return { ...end, status: "lost" };
    return end.foe.hp <= 0 ? advance(end) : end;
  };
  return {
    program: {
      initial: start(B.makeSeed(0)),
      onStart: (_, seed) => start(seed),
      onKey: (w, key) => {
        const [next, seed] = B.withRandom(w.seed, (r) => round(w, key, r));
        return next === w ? w : { ...next, seed };
      },
      stopWhen: (w) => w.status !== "fighting",
      toDraw: (w) =>
        B.overlay(
          B.above(
            B.text(`${FOES[w.room].name} ${w.foe.hp}`, 20, "red"),
            B.text(`You ${w.hp}/${w.max} ${w.status}`, 20, "blue"),
          ),
          B.emptyScene(300, 200),
        ),
      controls: { a: "attack", f: "fireball", p: "potion", d: "defend and charge" },
    },
    properties: {
      always: {
        "health is at most the maximum": (w) => w.hp <= w.max,
        "health is whole": (w) => Number.isInteger(w.foe.hp),
        "the dead do not fight": (w) => w.hp > 0 || w.status === "lost",
      },
    },
  };
}
