// Games that the search was not tuned on. A model wrote them from the manual alone. Do not tune on them.
import {
  emptyScene,
  makeSeed,
  mouse,
  placeImage,
  press,
  text,
  ticks,
  withRandom,
} from "big-bang-ts";
import type { Image, KeyEvent, Seed } from "big-bang-ts";
import { by, join, leave, type Player } from "big-bang-ts/together";
import { THROWS } from "../corpus/format.ts";
import { game, type Game, type Subject } from "./format.ts";

type Label = readonly [words: string, x: number, y: number];
const scene = (labels: readonly Label[]): Image =>
  labels.reduce(
    (rest, [words, x, y]) => placeImage(text(words, 14, "black"), x, y, rest),
    emptyScene(200, 200),
  );
const rows = (lines: readonly string[]) =>
  scene(lines.map((line, row) => [line, 100, 25 * row + 12]));

const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);
const areDistinct = (values: readonly unknown[]) => new Set(values).size === values.length;
const without = <T extends { id: number }>(list: readonly T[], id: number) =>
  list.filter((one) => one.id !== id);
const change = <T extends { id: number }>(
  list: readonly T[],
  id: number,
  how: (one: T) => Partial<T>,
) => list.map((one) => (one.id === id ? { ...one, ...how(one) } : one));

const joins = (count: number) => Array.from({ length: count }, (_, index) => join(index + 1));
const keys = (player: Player, ...pressed: KeyEvent[]) =>
  pressed.map((key) => by(player, press(key)));
const down = (player: Player, x: number, y: number) => by(player, mouse(x, y, "button-down"));
const drag = (player: Player, x: number, y: number) => by(player, mouse(x, y, "drag"));
const up = (player: Player, x: number, y: number) => by(player, mouse(x, y, "button-up"));

// An auction. The hammer falls when nobody has bid for a while. If the top bidder leaves, the bid
// before theirs stands. Anyone may lend spare coins to the next bidder in the row.

interface Auction {
  readonly bidders: readonly { id: Player; coins: number; lots: number }[];
  /** The bids for this lot, highest first. */
  readonly bids: readonly { id: Player; amount: number }[];
  readonly countdown: number;
}
const [PURSE, RAISE, LOAN, HAMMER] = [20, 3, 10, 12];

const auction = game(
  "auction",
  {
    "a loan goes to a number that nobody has": {
      breaks: "keys make and lose no coins",
      witness: [...joins(2), leave(1), ...keys(2, "l")],
    },
    "a beaten bid outlives its bidder": {
      breaks: "the top bidder is in the room",
      witness: [...joins(2), ...keys(1, "b"), ...keys(2, "b"), leave(1), leave(2)],
    },
    "a beaten bidder lends the coins of their bid": {
      breaks: "nobody is in debt",
      witness: [
        ...joins(2),
        ...keys(1, "b"),
        ...keys(2, "b"),
        ...keys(1, "l", "l"),
        leave(2),
        ticks(HAMMER),
      ],
    },
  },
  (fault): Subject<Auction> => {
    function bid(world: Auction, id: Player, coins: number): Auction {
      const amount = (world.bids[0]?.amount ?? 0) + RAISE;
      if (world.bidders.length < 2 || world.bids[0]?.id === id || amount > coins) return world;
      return { ...world, bids: [{ id, amount }, ...world.bids], countdown: HAMMER };
    }
    function lend(world: Auction, id: Player, coins: number): Auction {
      const { bidders, bids } = world;
      const binding =
        fault === "a beaten bidder lends the coins of their bid" ? bids.slice(0, 1) : bids;
      if (coins - (binding.find((one) => one.id === id)?.amount ?? 0) < LOAN) return world;
      const seat = bidders.findIndex((one) => one.id === id);
      const next =
        fault === "a loan goes to a number that nobody has"
          ? (id % bidders.length) + 1
          : (bidders[(seat + 1) % bidders.length]?.id ?? id);
      const lent = change(bidders, id, (one) => ({ coins: one.coins - LOAN }));
      return { ...world, bidders: change(lent, next, (one) => ({ coins: one.coins + LOAN })) };
    }
    const allCoins = (world: Auction) => sum(world.bidders.map((one) => one.coins));
    return {
      program: {
        players: { min: 2, max: 5 },
        initial: { bidders: [], bids: [], countdown: HAMMER },
        ticksPerSecond: 4,
        controls: { b: "bid", l: "lend" },
        onJoin: (world, id) => ({
          ...world,
          bidders: [...world.bidders, { id, coins: PURSE, lots: 0 }],
        }),
        onLeave(world, id) {
          const isKept = fault === "a beaten bid outlives its bidder" && world.bids[0]?.id !== id;
          const bids = isKept ? world.bids : without(world.bids, id);
          return { ...world, bidders: without(world.bidders, id), bids };
        },
        onKey(world, key, id) {
          const coins = world.bidders.find((one) => one.id === id)?.coins ?? 0;
          return key === "b" ? bid(world, id, coins) : key === "l" ? lend(world, id, coins) : world;
        },
        onTick(world) {
          const top = world.bids[0];
          if (!top) return world;
          if (world.countdown > 1) return { ...world, countdown: world.countdown - 1 };
          const bidders = change(world.bidders, top.id, (one) => ({
            coins: one.coins - top.amount,
            lots: one.lots + 1,
          }));
          return { bidders, bids: [], countdown: HAMMER };
        },
        toDraw: ({ bidders, bids, countdown }) =>
          rows([
            `Bid ${bids[0]?.amount ?? 0}, going in ${countdown}`,
            ...bidders.map(({ id, coins, lots }) => `${id}: ${coins} coins, ${lots} lots`),
          ]),
      },
      properties: {
        always: {
          "nobody is in debt": ({ bidders }) => bidders.every((one) => one.coins >= 0),
          "the top bidder is in the room": ({ bidders, bids: [top] }) =>
            !top || bidders.some((one) => one.id === top.id),
        },
        everyStep: {
          "keys make and lose no coins": (before, event, after) =>
            event.kind !== "by" || allCoins(after) === allCoins(before),
        },
      },
    };
  },
);

// Switch. In turn, play a card that matches the pile's colour or rank, or draw. An X turns the order
// of play round. Whoever runs out of cards wins a point and a new hand.

interface Table {
  readonly seats: readonly { id: Player; hand: readonly string[]; wins: number }[];
  readonly deck: readonly string[];
  /** The cards that were played, latest first. */
  readonly pile: readonly string[];
  readonly turn: number;
  readonly direction: number;
  readonly seed: Seed;
}
const CARDS = ["R", "G", "B", "Y"].flatMap((colour) =>
  ["1", "2", "3", "X"].map((rank) => colour + rank),
);
const [HAND, FULL_HAND] = [3, 4];

function newTable(first: Seed): Table {
  const [cards, seed] = withRandom(first, (random) => random.shuffle(CARDS));
  return { seats: [], deck: cards.slice(1), pile: cards.slice(0, 1), turn: 0, direction: 1, seed };
}

const switchCards = game(
  "switch",
  {
    "the turn slips when an earlier seat empties": {
      breaks: "a turn lasts until its player acts or leaves",
      witness: [...joins(3), ...keys(1, "d"), leave(1)],
    },
    "play runs backwards off the first seat": {
      breaks: "it is somebody's turn",
      witness: [...joins(2), ...keys(1, "3"), ...keys(2, "2"), ...keys(1, "1")],
    },
    "the top card is shuffled into the new deck": {
      breaks: "every card is in one place",
      witness: [...joins(4), ...keys(1, "3"), ...[2, 3, 4, 1].flatMap((id) => keys(id, "d"))],
    },
  },
  (fault): Subject<Table> => {
    function reshuffle(table: Table): Table {
      const used = table.pile.slice(fault === "the top card is shuffled into the new deck" ? 0 : 1);
      const [deck, seed] = withRandom(table.seed, (random) => random.shuffle(used));
      return { ...table, deck, seed, pile: table.pile.slice(0, 1) };
    }
    function draw(before: Table, id: Player, count: number): Table {
      if (count === 0) return before;
      const table = before.deck.length === 0 && before.pile.length > 1 ? reshuffle(before) : before;
      const seats = change(table.seats, id, ({ hand }) => ({
        hand: [...hand, ...table.deck.slice(0, 1)],
      }));
      return draw({ ...table, seats, deck: table.deck.slice(1) }, id, count - 1);
    }
    function pass(table: Table): Table {
      const count = table.seats.length;
      const lap = fault === "play runs backwards off the first seat" ? 0 : count;
      return { ...table, turn: (table.turn + table.direction + lap) % count };
    }
    const mover = (table: Table) => table.seats[table.turn];
    return {
      program: {
        players: { min: 2, max: 4 },
        initial: newTable(makeSeed(0)),
        onStart: (_, seed) => newTable(seed),
        controls: { 1: "card 1", 2: "card 2", 3: "card 3", 4: "card 4", d: "draw" },
        onJoin: (table, id) =>
          draw({ ...table, seats: [...table.seats, { id, hand: [], wins: 0 }] }, id, HAND),
        onLeave(table, id) {
          const seat = table.seats.findIndex((one) => one.id === id);
          const seats = without(table.seats, id);
          const movesUp =
            seat < table.turn && fault !== "the turn slips when an earlier seat empties";
          const turn = (table.turn - (movesUp ? 1 : 0)) % Math.max(1, seats.length);
          return {
            ...table,
            seats,
            turn,
            deck: [...table.deck, ...(table.seats[seat]?.hand ?? [])],
          };
        },
        onKey(table, key, id) {
          const me = mover(table);
          if (table.seats.length < 2 || me?.id !== id) return table;
          if (key === "d") return pass(draw(table, id, me.hand.length < FULL_HAND ? 1 : 0));
          const [card, top = ""] = [me.hand[Number(key) - 1], table.pile[0]];
          if (!card || (card[0] !== top[0] && card[1] !== top[1])) return table;
          const hand = me.hand.filter((one) => one !== card);
          const isOut = hand.length === 0;
          const seats = change(table.seats, id, ({ wins }) => ({
            hand,
            wins: wins + Number(isOut),
          }));
          const direction = card.endsWith("X") ? -table.direction : table.direction;
          return pass(
            draw({ ...table, seats, direction, pile: [card, ...table.pile] }, id, isOut ? HAND : 0),
          );
        },
        toDraw: (table, viewer) =>
          rows([
            `${mover(table)?.id ?? "Nobody"} to play on ${table.pile[0] ?? ""}`,
            ...table.seats.map(
              ({ id, hand, wins }) =>
                `${id} (${wins}): ${id === viewer ? hand.join(" ") : hand.length}`,
            ),
          ]),
      },
      properties: {
        always: {
          "it is somebody's turn": (table) =>
            table.seats.length === 0 || mover(table) !== undefined,
          "every card is in one place": ({ seats, deck, pile }) => {
            const cards = [...deck, ...pile, ...seats.flatMap((one) => one.hand)];
            return cards.length === CARDS.length && areDistinct(cards);
          },
        },
        everyStep: {
          "a turn lasts until its player acts or leaves": (before, event, after) => {
            const id = mover(before)?.id;
            return (
              id === undefined ||
              ("player" in event && event.player === id) ||
              mover(after)?.id === id
            );
          },
        },
      },
    };
  },
);

// Sums. Together, drag number tiles into the two boxes until they add up to the target.

interface Sums {
  /** A tile's id is its number. A tile in no box and no hand is on the shelf. */
  readonly tiles: readonly { id: number; box: number | null }[];
  /** `over` is the empty box that lights up under a dragged tile. */
  readonly hands: readonly {
    id: Player;
    tile: number;
    x: number;
    y: number;
    over: number | null;
  }[];
  readonly round: number;
}
const SHELF = [1, 2, 3, 4, 5].map((id) => ({ id, box: null }));
const BOXES = [60, 140];
const targetOf = (round: number) => 3 + ((4 + 3 * round) % 7);
const placeOf = ({ id, box }: Sums["tiles"][number]): [number, number] =>
  box === null ? [40 * id - 20, 170] : [box, 70];

const sums = game(
  "sums",
  {
    "a tile is picked up from another's hand": {
      breaks: "a tile is in one hand at most",
      witness: [...joins(2), down(1, 20, 170), down(2, 20, 170)],
    },
    "a box that lit up is taken to be empty still": {
      breaks: "a box holds one tile at most",
      witness: [
        ...joins(2),
        down(1, 20, 170),
        drag(1, 60, 70),
        down(2, 60, 170),
        drag(2, 60, 70),
        up(1, 60, 70),
        up(2, 60, 70),
      ],
    },
    "a tile stays in a hand into the next round": {
      breaks: "a round starts with every tile on the shelf",
      witness: [
        ...joins(2),
        down(1, 100, 170),
        up(1, 60, 70),
        down(1, 20, 170),
        down(2, 140, 170),
        up(2, 140, 70),
      ],
    },
  },
  (fault): Subject<Sums> => {
    const isHeld = (world: Sums, tile: number) => world.hands.some((hand) => hand.tile === tile);
    const boxed = (world: Sums) => world.tiles.filter((tile) => tile.box !== null);
    const emptyBoxAt = (world: Sums, x: number, y: number) =>
      BOXES.find(
        (box) =>
          Math.abs(x - box) < 30 &&
          Math.abs(y - 70) < 30 &&
          world.tiles.every((tile) => tile.box !== box),
      ) ?? null;
    function pickUp(world: Sums, id: Player, x: number, y: number): Sums {
      const tile = world.tiles.find((one) => {
        const [tileX, tileY] = placeOf(one);
        return Math.abs(x - tileX) < 20 && Math.abs(y - tileY) < 20;
      });
      if (!tile) return world;
      if (isHeld(world, tile.id) && fault !== "a tile is picked up from another's hand")
        return world;
      const hands = [...without(world.hands, id), { id, tile: tile.id, x, y, over: null }];
      return { ...world, hands, tiles: change(world.tiles, tile.id, () => ({ box: null })) };
    }
    function drop(world: Sums, id: Player, x: number, y: number): Sums {
      const hand = world.hands.find((one) => one.id === id);
      if (!hand) return world;
      const box =
        fault === "a box that lit up is taken to be empty still"
          ? hand.over
          : emptyBoxAt(world, x, y);
      const next = {
        ...world,
        hands: without(world.hands, id),
        tiles: change(world.tiles, hand.tile, () => ({ box })),
      };
      const terms = boxed(next).map((tile) => tile.id);
      if (terms.length < BOXES.length || sum(terms) !== targetOf(world.round)) return next;
      const hands = fault === "a tile stays in a hand into the next round" ? next.hands : [];
      return { tiles: SHELF, hands, round: world.round + 1 };
    }
    return {
      program: {
        players: { min: 2, max: 3 },
        initial: { tiles: SHELF, hands: [], round: 0 },
        onMouse(world, x, y, action, id) {
          if (action === "button-down") return pickUp(world, id, x, y);
          if (action === "button-up") return drop(world, id, x, y);
          if (action !== "drag") return world;
          return {
            ...world,
            hands: change(world.hands, id, () => ({ x, y, over: emptyBoxAt(world, x, y) })),
          };
        },
        toDraw: (world) =>
          scene([
            [`Make ${targetOf(world.round)}`, 100, 15],
            ...BOXES.map((box): Label => [
              world.hands.some(({ over }) => over === box) ? "[[    ]]" : "[    ]",
              box,
              70,
            ]),
            ...world.tiles
              .filter((tile) => !isHeld(world, tile.id))
              .map((tile): Label => [String(tile.id), ...placeOf(tile)]),
            ...world.hands.map(({ tile, x, y }): Label => [String(tile), x, y]),
          ]),
      },
      properties: {
        always: {
          "a tile is in one hand at most": ({ hands }) =>
            areDistinct(hands.map((hand) => hand.tile)),
          "a box holds one tile at most": (world) =>
            areDistinct(boxed(world).map((tile) => tile.box)),
        },
        everyStep: {
          "a round starts with every tile on the shelf": (before, _event, after) =>
            after.round === before.round || after.hands.length + boxed(after).length === 0,
        },
      },
    };
  },
);

// Bombs. Each player has one bomb, which comes back when it has gone off. A blast reaches two cells
// along its row and column, sets off other bombs, and sends players back to a corner.

interface Cell {
  readonly x: number;
  readonly y: number;
}
interface Arena {
  readonly players: readonly (Cell & { id: Player; hasBomb: boolean; score: number })[];
  /** A bomb's id is its owner. */
  readonly bombs: readonly (Cell & { id: Player; fuse: number })[];
}
const [EDGE, REACH, FUSE] = [4, 2, 10];
const HOME: Cell = { x: 0, y: 0 };
const CORNERS = [HOME, { x: EDGE, y: 0 }, { x: 0, y: EDGE }, { x: EDGE, y: EDGE }];
const isOn = (cell: Cell, things: readonly Cell[]) =>
  things.some(({ x, y }) => x === cell.x && y === cell.y);
const reaches = (bomb: Cell, { x, y }: Cell) =>
  (bomb.x === x || bomb.y === y) && Math.abs(bomb.x - x) + Math.abs(bomb.y - y) <= REACH;
const freeCorner = (others: readonly Cell[]) =>
  CORNERS.find((corner) => !isOn(corner, others)) ?? HOME;

const bombs = game(
  "bombs",
  {
    "a newcomer's corner is chosen by counting heads": {
      breaks: "no two players share a cell",
      witness: [...joins(2), leave(1), join(3)],
    },
    "a hit is scored for a player who has left": {
      breaks: THROWS,
      witness: [...joins(2), ...keys(1, " "), leave(1), join(3), ticks(FUSE)],
    },
    "a bomb that another sets off never comes back": {
      breaks: "everyone's bomb is in hand or on the floor",
      witness: [
        ...joins(2),
        ...keys(1, " "),
        ticks(1),
        ...keys(2, "left", "left", " "),
        ticks(FUSE - 1),
      ],
    },
  },
  (fault): Subject<Arena> => {
    function setOff(lit: Arena["bombs"], all: Arena["bombs"]): Arena["bombs"] {
      const next = all.filter((bomb) => lit.some((one) => reaches(one, bomb)));
      return next.length === lit.length ? lit : setOff(next, all);
    }
    function hit(players: Arena["players"], victim: Player, bomber: Player): Arena["players"] {
      const moved = change(players, victim, () => freeCorner(without(players, victim)));
      const owner = players.find((one) => one.id === bomber);
      if (!owner && fault === "a hit is scored for a player who has left")
        throw new Error(`no player ${bomber}`);
      return change(moved, bomber, ({ score }) => ({
        score: score + (victim === bomber ? -1 : 1),
      }));
    }
    return {
      program: {
        players: { min: 2, max: 4 },
        initial: { players: [], bombs: [] },
        ticksPerSecond: 5,
        controls: { left: "left", right: "right", up: "up", down: "down", " ": "drop a bomb" },
        onJoin(arena, id) {
          const corner =
            fault === "a newcomer's corner is chosen by counting heads"
              ? (CORNERS[arena.players.length] ?? HOME)
              : freeCorner(arena.players);
          return {
            ...arena,
            players: [...arena.players, { ...corner, id, hasBomb: true, score: 0 }],
          };
        },
        onLeave: (arena, id) => ({ ...arena, players: without(arena.players, id) }),
        onKey(arena, key, id) {
          const me = arena.players.find((one) => one.id === id);
          if (!me) return arena;
          if (key === " " && me.hasBomb)
            return {
              players: change(arena.players, id, () => ({ hasBomb: false })),
              bombs: [...arena.bombs, { id, x: me.x, y: me.y, fuse: FUSE }],
            };
          const x = me.x + Number(key === "right") - Number(key === "left");
          const y = me.y + Number(key === "down") - Number(key === "up");
          if (Math.min(x, y) < 0 || Math.max(x, y) > EDGE) return arena;
          if (isOn({ x, y }, [...arena.players, ...arena.bombs])) return arena;
          return { ...arena, players: change(arena.players, id, () => ({ x, y })) };
        },
        onTick(arena) {
          const all = arena.bombs.map((bomb) => ({ ...bomb, fuse: bomb.fuse - 1 }));
          const due = all.filter((bomb) => bomb.fuse === 0);
          const blasts = setOff(due, all);
          let players = arena.players;
          for (const { id } of fault === "a bomb that another sets off never comes back"
            ? due
            : blasts)
            players = change(players, id, () => ({ hasBomb: true }));
          for (const victim of arena.players) {
            const blast = blasts.find((bomb) => reaches(bomb, victim));
            if (blast) players = hit(players, victim.id, blast.id);
          }
          return { players, bombs: all.filter((bomb) => !blasts.includes(bomb)) };
        },
        toDraw: (arena) =>
          scene([
            ...arena.bombs.map(({ x, y, fuse }): Label => [`*${fuse}`, 40 * x + 20, 40 * y + 30]),
            ...arena.players.map(({ x, y, id, score }): Label => [
              `${id}:${score}`,
              40 * x + 20,
              40 * y + 15,
            ]),
          ]),
      },
      properties: {
        always: {
          "no two players share a cell": ({ players }) =>
            players.every((one) => !isOn(one, without(players, one.id))),
          "everyone's bomb is in hand or on the floor": (arena) =>
            arena.players.every(
              ({ id, hasBomb }) => hasBomb !== arena.bombs.some((bomb) => bomb.id === id),
            ),
        },
      },
    };
  },
);

// Werewolf. A click on the top row starts a game. By night the wolf clicks a victim. By day the living
// click a suspect, and a majority banishes one. Whoever joins during a game watches as a ghost.

interface Village {
  readonly phase: "lobby" | "night" | "day";
  readonly people: readonly { id: Player; isAlive: boolean }[];
  readonly votes: readonly { id: Player; against: Player }[];
  readonly wolf: Player;
  readonly seed: Seed;
}
const living = (village: Village) =>
  village.people.filter((one) => one.isAlive).map((one) => one.id);
// The seats are the rows from 1 on. From seed 0, the first wolf has the last seat, and the next has seat 2.
const START = 0;
const point = (player: Player, row: number) => down(player, 100, 25 * row + 12);
const click = (player: Player, row: number) => [point(player, row), up(player, 100, 25 * row + 12)];

const werewolf = game(
  "werewolf",
  {
    "a ghost has a vote": {
      breaks: "only the living have voted",
      witness: [...joins(4), point(2, START), point(4, 1), point(1, 2)],
    },
    "the village waits for a voter who has left": {
      breaks: "the day ends when all have voted",
      witness: [
        ...joins(5),
        point(1, START),
        ...click(5, 1),
        point(2, 3),
        point(3, 2),
        point(5, 2),
        leave(4),
      ],
    },
    "the votes of an abandoned game are carried into the next": {
      breaks: "a day begins with no votes",
      witness: [
        ...joins(4),
        point(1, START),
        point(4, 1),
        ...click(3, 4),
        leave(2),
        join(5),
        point(5, START),
        point(3, 1),
      ],
    },
  },
  (fault): Subject<Village> => {
    const kill = (village: Village, id: Player): Village => ({
      ...village,
      people: change(village.people, id, () => ({ isAlive: false })),
    });
    function endIfWon(village: Village): Village {
      const alive = living(village);
      if (alive.includes(village.wolf) && alive.length > 2) return village;
      const isKept = fault === "the votes of an abandoned game are carried into the next";
      return { ...village, phase: "lobby", votes: isKept ? village.votes : [] };
    }
    function tally(village: Village): Village {
      const [alive, { phase, votes }] = [living(village), village];
      if (phase !== "day" || !alive.every((id) => votes.some((vote) => vote.id === id)))
        return village;
      const banished = alive.find(
        (id) => 2 * votes.filter((vote) => vote.against === id).length > alive.length,
      );
      const night: Village = { ...village, phase: "night", votes: [] };
      return banished === undefined ? night : endIfWon(kill(night, banished));
    }
    function start(village: Village): Village {
      const people = village.people.map(({ id }) => ({ id, isAlive: true }));
      const [wolf, seed] = withRandom(village.seed, (random) => random.choice(people).id);
      return { ...village, phase: "night", people, wolf, seed };
    }
    return {
      program: {
        players: { min: 4, max: 6 },
        initial: { phase: "lobby", people: [], votes: [], wolf: 0, seed: makeSeed(0) },
        onStart: (village, seed) => ({ ...village, seed }),
        onJoin: (village, id) => ({
          ...village,
          people: [...village.people, { id, isAlive: false }],
        }),
        onLeave(village, id) {
          const votes = without(village.votes, id).filter((vote) => vote.against !== id);
          const next = endIfWon({ ...village, people: without(village.people, id), votes });
          return fault === "the village waits for a voter who has left" ? next : tally(next);
        },
        onMouse(village, _x, y, action, id) {
          if (action !== "button-down") return village;
          if (village.phase === "lobby")
            return y < 25 && village.people.length >= 4 ? start(village) : village;
          const target = village.people[Math.floor(y / 25) - 1];
          if (!target?.isAlive || target.id === id) return village;
          if (village.phase === "night")
            return id === village.wolf
              ? endIfWon(kill({ ...village, phase: "day" }, target.id))
              : village;
          const mayVote = fault === "a ghost has a vote" || living(village).includes(id);
          return mayVote
            ? tally({
                ...village,
                votes: [...without(village.votes, id), { id, against: target.id }],
              })
            : village;
        },
        toDraw: ({ phase, people, wolf }, viewer) =>
          rows([
            phase === "lobby" ? "Start" : `It is ${phase}${viewer === wolf ? ", wolf" : ""}`,
            ...people.map(
              ({ id, isAlive }) => `${isAlive || phase === "lobby" ? "Player" : "Ghost"} ${id}`,
            ),
          ]),
      },
      properties: {
        always: {
          "only the living have voted": (village) =>
            village.phase !== "day" ||
            village.votes.every(({ id }) => living(village).includes(id)),
          "the day ends when all have voted": (village) =>
            village.phase !== "day" ||
            living(village).some((id) => village.votes.every((vote) => vote.id !== id)),
        },
        everyStep: {
          "a day begins with no votes": (before, _event, after) =>
            before.phase === "day" || after.phase !== "day" || after.votes.length === 0,
        },
      },
    };
  },
);

export const GAMES: readonly Game[] = [auction, switchCards, sums, bombs, werewolf];
