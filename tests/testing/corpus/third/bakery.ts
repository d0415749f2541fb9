// A clicker: sell buns, buy helpers, and trade it all for a second branch that earns more.
import * as B from "big-bang-ts";

export const FAULTS = {
  checksTheBasePrice: "money is never negative",
  sellsAnOvenItLacks: "nothing is owned fewer than zero times",
  branchForgetsTheTotal: "the total ever earned never falls",
};

const SHOP = [
  { id: "trays", base: 10, top: 20 },
  { id: "bakers", base: 40, top: 80 },
  { id: "ovens", base: 250, top: 140 },
];
const BRANCH_PRICE = 3000;
const BUN = B.posn(100, 130);
const OPENING = {
  money: 0,
  earned: 0,
  owned: { trays: 0, bakers: 0, ovens: 0 },
  branches: 1,
  clock: 0,
  popups: [],
};

const price = (item, count) => item.base + (item.base * count * (count + 1)) / 10;
const perClick = (w) => (1 + w.owned.trays) * w.branches;
const perSecond = (w) => (4 * w.owned.bakers + 30 * w.owned.ovens) * w.branches;
const earn = (w, amount) => ({ ...w, money: w.money + amount, earned: w.earned + amount });
const inside = (x, y, left, top, width) =>
  x >= left && x < left + width && y >= top && y < top + 44;

function draw(w) {
  let scene = B.placeImage(B.circle(60, "solid", "tan"), BUN.x, BUN.y, B.emptyScene(420, 280));
  const button = (label, left, top, width) => {
    const image = B.overlay(B.text(label, 12, "black"), B.rectangle(width, 44, "outline", "black"));
    scene = B.placeImage(image, left + width / 2, top + 22, scene);
  };
  for (const item of SHOP) {
    button(`${w.owned[item.id]} ${item.id}: $${price(item, w.owned[item.id])}`, 220, item.top, 130);
    button("Sell", 360, item.top, 44);
  }
  button(`New branch: $${BRANCH_PRICE * w.branches}`, 220, 215, 184);
  for (const p of w.popups)
    scene = B.placeImage(B.text(p.label, 14, "green"), p.x, p.y - p.age, scene);
  return B.placeImage(B.text(`$${w.money} (+${perSecond(w)}/s)`, 18, "black"), 100, 30, scene);
}

export function make(fault) {
  function buy(w, item) {
    const count = w.owned[item.id];
    if (w.money < (fault === "checksTheBasePrice" ? item.base : price(item, count))) return w;
    return {
      ...w,
      money: w.money - price(item, count),
      owned: { ...w.owned, [item.id]: count + 1 },
    };
  }
  function sell(w, item) {
    const count = w.owned[item.id];
    const asked = fault === "sellsAnOvenItLacks" && item.id === "ovens" ? w.owned.bakers : count;
    if (asked === 0) return w;
    const refund = Math.floor(price(item, count - 1) / 2);
    return { ...w, money: w.money + refund, owned: { ...w.owned, [item.id]: count - 1 } };
  }
  function openBranch(w) {
    if (w.money < BRANCH_PRICE * w.branches) return w;
    const next = { ...OPENING, branches: w.branches + 1, clock: w.clock };
    return fault === "branchForgetsTheTotal" ? next : { ...next, earned: w.earned };
  }
  function onMouse(w, x, y, action) {
    if (action !== "button-down") return w;
    if (B.distance({ x, y }, BUN) <= 60)
      return {
        ...earn(w, perClick(w)),
        popups: [...w.popups.slice(-9), { x, y, age: 0, label: `+${perClick(w)}` }],
      };
    for (const item of SHOP) {
      if (inside(x, y, 220, item.top, 130)) return buy(w, item);
      if (inside(x, y, 360, item.top, 44)) return sell(w, item);
    }
    return inside(x, y, 220, 215, 184) ? openBranch(w) : w;
  }
  function onTick(w) {
    const popups = w.popups.filter((p) => p.age < 20).map((p) => ({ ...p, age: p.age + 1 }));
    const next = { ...w, popups, clock: w.clock + 1 };
    return next.clock % 28 === 0 ? earn(next, perSecond(w)) : next;
  }
  return {
    program: { initial: OPENING, onMouse, onTick, toDraw: draw, name: "Bakery" },
    properties: {
      always: {
        "money is never negative": (w) => w.money >= 0,
        "nothing is owned fewer than zero times": (w) =>
          SHOP.every((item) => w.owned[item.id] >= 0),
      },
      everyStep: { "the total ever earned never falls": (a, _, b) => b.earned >= a.earned },
    },
  };
}
