// Pac-Man in a small maze, with three ghosts.
import * as B from "big-bang-ts";
import { range, sum, same, DIRS, ARROWS, find, put, hud } from "./_parts.ts";

export const FAULTS = {
  swapThroughGhost: "no passing through a ghost",
  twoGhostsTwoLives: "one life at a time",
  thirdGhostNaN: "no world holds a NaN",
  pillsNotRefilled: "a new level has four pills",
};

export function make(fault) {
  const MAZE = [
    "#############",
    "#o....#....o#",
    "#.##.....##.#",
    "#....#.#....#",
    "###.## ##.###",
    " ...#   #... ",
    "###.#####.###",
    "#...........#",
    "#.###.#.###.#",
    "#o.........o#",
    "#############",
  ];
  const W = 13,
    HOME = { x: 6, y: 7 },
    PEN = [
      { x: 5, y: 5 },
      { x: 6, y: 5 },
      { x: 7, y: 5 },
    ];
  const BONUS = fault === "thirdGhostNaN" ? [200, 400] : [200, 400, 800];
  const BACK = { left: "right", right: "left", up: "down", down: "up" };
  const ahead = (p, dir) => ({ x: (p.x + DIRS[dir].x + W) % W, y: p.y + DIRS[dir].y });
  const free = (p) => MAZE[p.y][p.x] !== "#";
  const places = (w) => ({
    ...w,
    pac: HOME,
    dir: "left",
    want: "left",
    power: 0,
    eaten: 0,
    ghosts: PEN.map((p) => ({ ...p, dir: "up", scared: false })),
  });
  const fill = (w) => ({ ...w, dots: find(MAZE, "."), pills: find(MAZE, "o") });
  const start = (seed) => places(fill({ seed, level: 1, lives: 3, score: 0, time: 0 }));
  const moveGhost = (g, pac, r) => {
    const open = Object.keys(DIRS).filter((d) => free(ahead(g, d)));
    const ways = open.length > 1 ? open.filter((d) => d !== BACK[g.dir]) : open;
    const far = (d) => Math.abs(ahead(g, d).x - pac.x) + Math.abs(ahead(g, d).y - pac.y);
    const dir =
      g.scared || r.int(1, 4) === 1
        ? r.choice(ways)
        : ways.reduce((a, b) => (far(b) < far(a) ? b : a));
    return { ...g, ...ahead(g, dir), dir };
  };
  const tick = (w) => {
    const dir = free(ahead(w.pac, w.want)) ? w.want : w.dir;
    const pac = free(ahead(w.pac, dir)) ? ahead(w.pac, dir) : w.pac;
    const dots = w.dots.filter((d) => !same(d, pac)),
      pills = w.pills.filter((d) => !same(d, pac));
    const pill = pills.length < w.pills.length;
    const power = pill ? 30 : Math.max(0, w.power - 1);
    const [ghosts, seed] = B.withRandom(w.seed, (r) =>
      w.ghosts
        .map((g) => ({ ...g, scared: pill || (g.scared && power > 0) }))
        .map((g) => (w.time % (g.scared ? 2 : 4) === 0 ? g : moveGhost(g, pac, r))),
    );
    const touches = (g, i) =>
      same(g, pac) || (fault !== "swapThroughGhost" && same(g, w.pac) && same(w.ghosts[i], pac));
    const next = {
      ...w,
      pac,
      dir,
      dots,
      pills,
      power,
      ghosts,
      seed,
      time: w.time + 1,
      eaten: pill ? 0 : w.eaten,
      score: w.score + 10 * (w.dots.length - dots.length),
    };
    const killers = ghosts.filter((g, i) => !g.scared && touches(g, i));
    if (killers.length > 0)
      return places({
        ...next,
        lives: w.lives - (fault === "twoGhostsTwoLives" ? killers.length : 1),
      });
    const meals = ghosts.filter((g, i) => touches(g, i)).length;
    const fed = {
      ...next,
      eaten: next.eaten + meals,
      score: next.score + sum(range(meals).map((k) => BONUS[next.eaten + k])),
      ghosts: ghosts.map((g, i) => (touches(g, i) ? { ...PEN[i], dir: "up", scared: false } : g)),
    };
    if (dots.length > 0) return fed;
    const fresh = places(fill({ ...fed, level: w.level + 1 }));
    return fault === "pillsNotRefilled" ? { ...fresh, pills } : fresh;
  };
  const BACKDROP = put(B.square(20, "solid", "blue"), find(MAZE, "#"), 20, B.emptyScene(260, 220));
  return {
    program: {
      initial: start(B.makeSeed(0)),
      onStart: (_, seed) => start(seed),
      onTick: tick,
      ticksPerSecond: 6,
      onKey: (w, key) => (DIRS[key] ? { ...w, want: key } : w),
      stopWhen: (w) => w.lives <= 0,
      toDraw: (w) =>
        hud(
          `Score ${w.score}`,
          put(
            B.circle(8, "solid", "gold"),
            [w.pac],
            20,
            put(
              B.circle(8, "solid", "red"),
              w.ghosts,
              20,
              put(B.circle(2, "solid", "black"), [...w.dots, ...w.pills], 20, BACKDROP),
            ),
          ),
        ),
      controls: ARROWS,
    },
    properties: {
      everyStep: {
        "one life at a time": (a, _, b) => a.lives - b.lives <= 1,
        "no passing through a ghost": (a, _, b) =>
          same(a.pac, b.pac) ||
          b.lives < a.lives ||
          b.level > a.level ||
          b.eaten !== a.eaten ||
          b.power === 30 ||
          !a.ghosts.some((g, i) => same(g, b.pac) && same(b.ghosts[i], a.pac)),
        "a new level has four pills": (a, _, b) => b.level === a.level || b.pills.length === 4,
      },
    },
  };
}
