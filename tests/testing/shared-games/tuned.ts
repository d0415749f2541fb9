// The games that the search for several players was tuned on.
import {
  clamp,
  emptyScene,
  label,
  mouse,
  placeImage,
  press,
  release,
  silence,
  square,
  text,
  ticks,
  type Image,
} from "big-bang-ts";
import { by, join, leave, type Player } from "big-bang-ts/together";
import { DRAWS, NAN, THROWS } from "../corpus/format.ts";
import { game, SOUNDS, times, type Game } from "./format.ts";

const say = (words: string): Image => text(words, 12, "black");

function found<T>(item: T | undefined): T {
  if (item === undefined) throw new Error("It is not there");
  return item;
}

interface Runner {
  readonly id: Player;
  readonly x: number;
  readonly isGrabbing: boolean;
  readonly hasFlag: boolean;
}

/** Runners fetch a flag from the far end of a track. A grab takes effect on the next tick. */
const flag = game(
  "flag",
  {
    "two grab it in one tick": {
      breaks: "there is one flag",
      witness: [
        join(1),
        join(2),
        ...times(6, by(1, press("right")), by(2, press("right"))),
        by(1, press(" ")),
        by(2, press(" ")),
        ticks(1),
      ],
    },
    "its holder leaves with it": {
      breaks: "there is one flag",
      witness: [
        join(1),
        join(2),
        ...times(6, by(1, press("right"))),
        by(1, press(" ")),
        ticks(1),
        leave(1),
      ],
    },
    "a late joiner has no color": {
      breaks: DRAWS,
      witness: [join(1), join(2), join(3), leave(1), join(4)],
    },
    "the last to leave divides by nobody": { breaks: NAN, witness: [join(1), leave(1)] },
  },
  (fault) => {
    const [FLAG, COLORS] = [6, ["red", "blue", "green"]];
    const initial = { runners: [] as readonly Runner[], isFree: true, middle: 0 };
    type World = typeof initial;
    const middleOf = (runners: readonly Runner[]): number =>
      runners.reduce((sum, { x }) => sum + x, 0) /
      (fault === "the last to leave divides by nobody" ? runners.length : runners.length || 1);
    return {
      program: {
        players: { min: 2, max: 3 },
        initial,
        controls: { left: "run", right: "run", " ": "grab" },
        onJoin: (w: World, id) => ({
          ...w,
          runners: [...w.runners, { id, x: 0, isGrabbing: false, hasFlag: false }],
        }),
        onLeave(w, id) {
          const runners = w.runners.filter((one) => one.id !== id);
          const isFree =
            fault === "its holder leaves with it" ? w.isFree : !runners.some((one) => one.hasFlag);
          return { runners, isFree, middle: middleOf(runners) };
        },
        onKey: (w, key, id) => ({
          ...w,
          runners: w.runners.map((one) =>
            one.id !== id
              ? one
              : key === " "
                ? { ...one, isGrabbing: true }
                : { ...one, x: clamp(one.x + (key === "left" ? -1 : 1), 0, 12) },
          ),
        }),
        onTick(w) {
          const near = w.runners.filter((one) => w.isFree && one.isGrabbing && one.x === FLAG);
          const takers = fault === "two grab it in one tick" ? near : near.slice(0, 1);
          const runners = w.runners.map((one) => ({
            ...one,
            isGrabbing: false,
            hasFlag: one.hasFlag || takers.includes(one),
          }));
          return { runners, isFree: w.isFree && near.length === 0, middle: middleOf(runners) };
        },
        toDraw: (w, id) =>
          say(
            `${found(COLORS[fault === "a late joiner has no color" ? id - 1 : id % 3])} ${found(w.runners.find((one) => one.id === id)).x}`,
          ),
      },
      properties: {
        always: {
          "there is one flag": (w) =>
            Number(w.isFree) + w.runners.filter((one) => one.hasFlag).length === 1,
        },
      },
    };
  },
);

/** Players take turns to take sticks. It has no clock and no `controls`. */
const nim = game(
  "nim",
  {
    "the turn passes to one who has gone": {
      breaks: "the turn is a player's",
      witness: [join(1), join(2), join(3), leave(2), by(1, press("1"))],
    },
    "the last scene fails for a winner who came late": {
      breaks: DRAWS,
      witness: [
        join(1),
        join(2),
        leave(1),
        join(3),
        ...times(3, by(2, press("3")), by(3, press("3"))),
      ],
    },
    "a full table has no fifth name": { breaks: DRAWS, witness: [1, 2, 3, 4, 5].map(join) },
  },
  (fault) => {
    const initial = { seated: [] as readonly Player[], turn: 0, sticks: 18, last: 0 };
    type World = typeof initial;
    const after = (seated: readonly Player[], turn: Player): Player =>
      seated.find((one) => one > turn) ?? seated[0] ?? 0;
    const names = [
      "north",
      "east",
      "south",
      "west",
      ...(fault === "a full table has no fifth name" ? [] : ["dealer"]),
    ];
    return {
      program: {
        players: { min: 2, max: 5 },
        initial,
        onJoin: (w: World, id) => ({ ...w, seated: [...w.seated, id], turn: w.turn || id }),
        onLeave(w, id) {
          const seated = w.seated.filter((one) => one !== id);
          return { ...w, seated, turn: w.turn === id ? after(seated, id) : w.turn };
        },
        onKey(w, key, id) {
          if (id !== w.turn || w.seated.length < 2 || !["1", "2", "3"].includes(key)) return w;
          const isCounted =
            fault === "the turn passes to one who has gone" && id !== w.seated.at(-1);
          return {
            ...w,
            sticks: Math.max(0, w.sticks - Number(key)),
            last: id,
            turn: isCounted ? id + 1 : after(w.seated, id),
          };
        },
        stopWhen: (w) => w.sticks === 0,
        toDraw: (w) => say(`${w.sticks}`),
        describe: (w, id) => found(names[w.seated.indexOf(id)]),
        lastScene: (w, id) =>
          say(
            id !== w.last
              ? "You lose"
              : `${found(fault === "the last scene fails for a winner who came late" ? w.seated[id - 1] : id)} wins`,
          ),
      },
      properties: {
        always: {
          "the turn is a player's": (w) => w.seated.length === 0 || w.seated.includes(w.turn),
        },
      },
    };
  },
);

/** Players drag tiles to a bin with the mouse. Each sees the table from a side of their own. */
const tiles = game(
  "tiles",
  {
    "two bin the same tile": {
      breaks: "each tile counts once",
      witness: [
        join(1),
        join(2),
        by(1, mouse(30, 30, "button-down")),
        by(2, mouse(270, 30, "button-down")),
        by(1, mouse(150, 180, "button-up")),
        by(2, mouse(150, 180, "button-up")),
      ],
    },
    "a leaver's points are lost": {
      breaks: "each tile counts once",
      witness: [
        join(1),
        by(1, mouse(30, 30, "button-down")),
        by(1, mouse(150, 180, "button-up")),
        leave(1),
      ],
    },
  },
  (fault) => {
    const initial = {
      tiles: [30, 90, 200] as readonly number[],
      hands: [] as readonly { id: Player; tile: number; points: number }[],
      bank: 0,
    };
    type World = typeof initial;
    const seen = (x: number, id: Player): number => (id % 2 === 1 ? x : 300 - x);
    const withHand = (w: World, id: Player, tile: number, gain = 0): World => ({
      ...w,
      hands: w.hands.map((one) => (one.id === id ? { id, tile, points: one.points + gain } : one)),
    });
    return {
      program: {
        players: { min: 1, max: 4 },
        initial,
        onJoin: (w: World, id) => ({ ...w, hands: [...w.hands, { id, tile: 0, points: 0 }] }),
        onLeave: (w, id) => ({
          ...w,
          hands: w.hands.filter((one) => one.id !== id),
          bank:
            w.bank +
            (fault === "a leaver's points are lost"
              ? 0
              : found(w.hands.find((one) => one.id === id)).points),
        }),
        onMouse(w, x, y, action, id) {
          const { tile } = found(w.hands.find((one) => one.id === id));
          const under = w.tiles.find(
            (one) => Math.abs(one - seen(x, id)) <= 8 && Math.abs(y - 30) <= 8,
          );
          if (action === "button-down") return withHand(w, id, under ?? 0);
          if (action !== "button-up") return w;
          const isThere = fault === "two bin the same tile" ? tile > 0 : w.tiles.includes(tile);
          if (!isThere || Math.abs(x - 150) > 15 || Math.abs(y - 180) > 15)
            return withHand(w, id, 0);
          return { ...withHand(w, id, 0, 1), tiles: w.tiles.filter((one) => one !== tile) };
        },
        toDraw: (w, id) =>
          w.tiles.reduce(
            (scene, x) =>
              placeImage(
                label("tile", square(16, "solid", "red")),
                seen(x, found(w.hands.find((one) => one.id === id)).id),
                30,
                scene,
              ),
            placeImage(label("bin", square(30, "solid", "gray")), 150, 180, emptyScene(300, 200)),
          ),
      },
      properties: {
        always: {
          "each tile counts once": (w) =>
            w.hands.reduce((sum, one) => sum + one.points, w.bank + w.tiles.length) === 3,
        },
      },
    };
  },
);

/** Two keep a ball going with paddles that move while a key is held. Each miss ends the rally. */
const rally = game(
  "rally",
  {
    "the sound of a long rally fails for the right side": {
      breaks: SOUNDS,
      witness: [join(1), join(2), ticks(40)],
    },
    "leaving during a very long rally crashes": {
      breaks: THROWS,
      witness: [
        join(1),
        join(2),
        ticks(60),
        by(1, press("down")),
        ticks(5),
        by(1, release("down")),
        by(2, press("down")),
        ticks(5),
        by(2, release("down")),
        ticks(50),
        leave(2),
      ],
    },
    "a newcomer takes a side that is taken": {
      breaks: "each side has one paddle at most",
      witness: [join(1), join(2), leave(1), join(3)],
    },
  },
  (fault) => {
    interface Paddle {
      readonly id: Player;
      readonly side: number;
      readonly y: number;
      readonly dy: number;
    }
    const initial = { paddles: [] as readonly Paddle[], ball: { x: 10, y: 10, dx: 1 }, hits: 0 };
    type World = typeof initial;
    const steered = (w: World, id: Player, dy: number): World => ({
      ...w,
      paddles: w.paddles.map((one) => (one.id === id ? { ...one, dy } : one)),
    });
    return {
      program: {
        players: { min: 2, max: 2 },
        initial,
        controls: { up: "move", down: "move" },
        keyRepeat: false,
        onJoin(w: World, id) {
          const side =
            fault === "a newcomer takes a side that is taken"
              ? w.paddles.length
              : Number(w.paddles[0]?.side === 0);
          return { ...w, paddles: [...w.paddles, { id, side, y: 10, dy: 0 }] };
        },
        onLeave(w, id) {
          if (fault === "leaving during a very long rally crashes" && w.hits >= 6)
            throw new Error("No record");
          return { ...w, paddles: w.paddles.filter((one) => one.id !== id) };
        },
        onKey: (w, key, id) => steered(w, id, key === "up" ? -1 : 1),
        onRelease: (w, _, id) => steered(w, id, 0),
        onTick({ paddles, ball, hits }) {
          const moved = paddles.map((one) => ({ ...one, y: clamp(one.y + one.dy, 0, 30) }));
          const x = ball.x + ball.dx;
          if (x > 0 && x < 20) return { paddles: moved, ball: { ...ball, x }, hits };
          const isHit = moved.some(({ side, y }) => side === x / 20 && Math.abs(y - ball.y) <= 2);
          if (!isHit) return { ...initial, paddles: moved };
          return {
            paddles: moved,
            ball: { x, y: hits < 2 ? 10 : 15, dx: -ball.dx },
            hits: hits + 1,
          };
        },
        toDraw: (w, id) => say(`${found(w.paddles.find((one) => one.id === id)).y}`),
        toSound(_before, _event, w, id) {
          const { side } = found(w.paddles.find((one) => one.id === id));
          const isLost =
            fault === "the sound of a long rally fails for the right side" &&
            side === 1 &&
            w.hits === 2 &&
            w.ball.x === 10;
          return found(isLost ? undefined : silence);
        },
      },
      properties: {
        always: {
          "each side has one paddle at most": (w) =>
            new Set(w.paddles.map(({ side }) => side)).size === w.paddles.length,
        },
      },
    };
  },
);

/** The world does not show who is in the game. */
const counter = game(
  "counter",
  {
    "the scene fails for player 7 alone": {
      breaks: DRAWS,
      witness: [1, 2, 3, 4, 5, 6, 7].map(join),
    },
    "the music fails for player 2 at the top": {
      breaks: DRAWS,
      witness: [join(1), join(2), ...times(5, by(1, press("up")))],
    },
  },
  (fault) => ({
    program: {
      players: { min: 1, max: 8 },
      initial: 0,
      onKey: (n: number, key) => (key === "up" ? Math.min(5, n + 1) : 0),
      toDraw: (n, id) =>
        say(`${found(fault === "the scene fails for player 7 alone" && id === 7 ? undefined : n)}`),
      toMusic: (n, id) =>
        found(
          fault === "the music fails for player 2 at the top" && id === 2 && n === 5
            ? undefined
            : silence,
        ),
    },
    properties: {},
  }),
);

/** A whole class, who each raise a hand. */
const lecture = game(
  "lecture",
  {
    "a full hall has no last seat": {
      breaks: THROWS,
      witness: Array.from({ length: 30 }, (_, at) => join(at + 1)),
    },
  },
  (fault) => ({
    program: {
      players: { min: 1, max: 30 },
      initial: [] as readonly { id: Player; isUp: boolean }[],
      controls: { " ": "raise a hand" },
      onJoin: (all, id) => [
        ...all,
        found(fault !== undefined && all.length === 29 ? undefined : { id, isUp: false }),
      ],
      onLeave: (all, id) => all.filter((one) => one.id !== id),
      onKey: (all, _, id) => all.map((one) => (one.id === id ? { id, isUp: !one.isUp } : one)),
      toDraw: (all, id) => say(`${found(all.find((one) => one.id === id)).isUp}`),
    },
    properties: {},
  }),
);

export const GAMES: readonly Game[] = [flag, nim, tiles, rally, counter, lecture];
