// Both ends together, on a clock and a network that are the test's.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { press, replay, text } from "big-bang-ts";
import { tone } from "../../src/sound/index.ts";
import { createOutcome } from "../../src/host/running.ts";
import { joinGame } from "../../src/together/relayed/game.ts";
import { identityOf } from "../../src/together/relayed/identity.ts";
import { statusInWords } from "../../src/together/relayed/status.ts";
import { LIMITS } from "../../src/tools/relay/limits.ts";
import { createRelay } from "../../src/tools/relay/relay.ts";
import { fakeHost } from "../support/fake-host.ts";
import { logbook } from "../support/shared-programs.ts";
import { helloOf } from "./messages.ts";

let relay;
let sockets;
const wait = (duration) => vi.advanceTimersByTimeAsync(duration);
const startRelay = () => (relay = createRelay(LIMITS, () => performance.now()));

/** Stands in for a browser's WebSocket. One whose `isDead` is set carries nothing, either way. */
function FakeSocket(address) {
  const later = (action) => setTimeout(() => socket.isDead || action(), 1);
  const socket = {
    readyState: 0,
    isDead: false,
    send: (data) => later(() => client?.onMessage(data)),
    close: (code) => later(() => client?.onClose(code)),
    ping: () => later(() => client?.onSignOfLife()),
  };
  const link = {
    send: (data) => later(() => socket.onmessage?.({ data })),
    close: (code, reason) => later(() => socket.onclose?.({ code, reason })),
    backlog: () => 0,
  };
  const client = relay?.connect(link, address.searchParams.get("room"));
  if (client === undefined) link.close(1006, "");
  else later(() => Object.assign(socket, { readyState: 1 }).onopen?.());
  sockets.push(socket);
  return socket;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Object.assign(FakeSocket, { OPEN: 1 }));
  sockets = [];
  startRelay();
  setInterval(() => relay?.advance(), 20);
  setInterval(() => sockets.forEach((socket) => socket.ping()), 3000);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A page whose host has no frames, as in a hidden tab. */
function open(program, { seed = 1, host: extras = {} } = {}) {
  const { host, told } = fakeHost();
  const outcome = createOutcome();
  const said = [];
  const game = joinGame(program, {
    ...{
      address: new URL("ws://lab/?room=A"),
      identity: identityOf(program),
      token: helloOf().token,
    },
    ...{ seed, outcome, host: { ...host, ...extras } },
    onStatus: (status) => said.push(statusInWords(status, program.players, "lab")),
  });
  return {
    ...game,
    told,
    done: outcome.done,
    status: () => said.at(-1),
    press: (key) => told.listener.onEvent(press(key)),
  };
}

const counter = {
  players: { min: 2, max: 3 },
  initial: 0,
  onTick: (count) => count + 1,
  toDraw: (count) => text(String(count), 20, "black"),
};

function killRelay() {
  relay = undefined;
  for (const socket of sockets.splice(0)) {
    socket.isDead = true;
    socket.onclose?.({ code: 1006, reason: "" });
  }
}

test("players wait for each other, and a key changes the world only when it comes back", async () => {
  const one = open(logbook);
  await wait(100);
  expect(one.status()).toBe("You are player 1. Waiting for 1 more player.");
  one.press("a");
  expect(one.world()).toEqual(["1 joins"]);
  const two = open(logbook);
  await wait(1000);
  expect(two.status()).toBe("You are player 2. The room has 2 players.");
  expect(one.world().slice(0, 4)).toEqual(["1 joins", "1 presses a", "2 joins", "tick"]);
  expect(two.world()).toEqual(one.world());
});

test("everyone starts from the first player's seed, and ends on the last scene with no frame", async () => {
  const program = {
    ...counter,
    initial: [0],
    onStart: (_, seed) => [0, seed],
    onTick: ([n, seed]) => [n + 1, seed],
    stopWhen: ([n]) => n === 150,
  };
  const pages = [open(program, { seed: 5 }), open(program, { seed: 6 })];
  await wait(7000);
  for (const page of pages) {
    expect(replay(program, { ...page.trace(), seed: 5 }).right).toEqual(await page.done);
    expect([page.status(), page.told.views.at(-1).isFinal]).toEqual(["The game is over.", true]);
  }
});

test("a late joiner catches up in slices, unseen and unheard, and then hears", async () => {
  const program = { ...counter, toSound: () => tone(440, 0.01) };
  const [one] = [open(program), open(program)];
  await wait(20_000);
  let [time, heard] = [0, 0];
  const late = open(program, { host: { now: () => (time += 1), play: () => (heard += 1) } });
  vi.advanceTimersByTime(100);
  expect([late.status(), late.told.views]).toEqual(["Catching up…", []]);
  expect(late.world()).toBeLessThan(100);
  while (late.world() < one.world()) await wait(0);
  expect([late.told.views.length, heard]).toEqual([1, 0]);
  await wait(1000);
  expect([late.world(), heard]).toEqual([one.world(), 28]);
});

test("a page whose line goes dead notices, comes back as itself, and has its keys released", async () => {
  const [one, two] = [open(logbook), open(logbook)];
  await wait(100);
  two.press("a");
  await wait(100);
  sockets[1].isDead = true;
  await wait(10_500);
  expect(two.status()).toBe("Lost the connection to the relay. Trying again…");
  expect([one.status(), two.told.phases.at(-1)]).toEqual([
    expect.stringContaining("Player 2 is away."),
    "paused",
  ]);
  await wait(2000);
  expect([two.status(), two.told.phases.at(-1)]).toEqual([
    "You are player 2. The room has 2 players.",
    "playing",
  ]);
  expect(two.world()).toEqual(one.world());
  expect(two.world().filter((line) => line !== "tick")).toEqual([
    "1 joins",
    "2 joins",
    "2 presses a",
    "2 releases a",
  ]);
});

test("a page waits for a seat in a full room, for as long as it takes", async () => {
  const [one, , , extra] = [1, 2, 3, 4].map(() => open(counter));
  await wait(70_000);
  expect(extra.status()).toBe("This room is full: the game takes 3 players. Waiting for a seat…");
  one.leave();
  await wait(2000);
  expect(extra.status()).toBe("You are player 4. The room has 3 players.");
});

test("someone who is alone because of their version is told, and the others are not troubled", async () => {
  const [one, , old] = [open(counter), open(counter), open({ ...counter, initial: 1 })];
  await wait(200);
  expect(old.status()).toContain("Someone with this code has another version of the game");
  expect(one.status()).toBe("You are player 1. The room has 2 players.");
});

test("a drift stops every page, and says where and why", async () => {
  const withBonus = (bonus) => ({
    ...counter,
    onTick: (count) => count + (count === 250 ? bonus : 1),
  });
  const pages = [open(withBonus(1)), open(withBonus(1)), open(withBonus(2))];
  await wait(12_000);
  for (const page of pages) {
    await expect(page.done).rejects.toThrow(/between step 200 and step 300\..*Math\.random/);
    expect(page.told.failures).toHaveLength(1);
  }
});

test("a game with no clock is found to drift within a few moves", async () => {
  const turns = { ...counter, onTick: undefined };
  const withBonus = (bonus) => ({ ...turns, onKey: (count) => count + bonus });
  const pages = [open(withBonus(1)), open(withBonus(2))];
  await wait(100);
  for (const key of ["a", "b", "c"]) pages[0].press(key);
  await wait(200);
  for (const page of pages) await expect(page.done).rejects.toThrow("between step 0 and step 5");
});

test("a scene that cannot be drawn says whose it is", async () => {
  const program = { ...counter, toDraw: (_, player) => [text("a", 9, "red")][player - 1] };
  const [, two] = [open(program), open(program)];
  await wait(200);
  await expect(two.done).rejects.toThrow(/^For player 2, toDraw returned nothing/);
});

test("a game that is over on only one page has drifted", async () => {
  const until = (last) => ({ ...counter, stopWhen: (count) => count === last });
  const [early, other] = [open(until(20)), open(until(500))];
  await wait(2000);
  await expect(other.done).rejects.toThrow("between step 0 and step 22");
  expect(early.status()).toContain("between step 0 and step 22");
});

test("a handler's mistake is shown on every page, with the trace, and frees the room", async () => {
  const program = { ...counter, onKey: () => undefined };
  const pages = [open(program), open(program)];
  await wait(100);
  pages[1].press("a");
  await wait(200);
  for (const { done, told } of pages) {
    await expect(done).rejects.toThrow(/onKey.*player 2/);
    expect(told.failures[0].traceFile).toContain('"key":"a"');
  }
  const next = open(program);
  await wait(100);
  expect(next.status()).toBe("You are player 1. Waiting for 1 more player.");
});

test.each([
  ["goes for good", () => undefined, "The relay at lab has not answered for a minute."],
  ["is restarted", startRelay, "it was restarted"],
])("if the relay %s, each page says so and keeps its trace", async (_, next, words) => {
  const pages = [open(counter), open(counter)];
  await wait(1000);
  const world = pages[0].world();
  killRelay();
  next();
  await wait(62_000);
  for (const page of pages) {
    await expect(page.done).rejects.toThrow(words);
    expect([page.status(), replay(counter, page.trace()).right]).toEqual([
      expect.stringContaining(words),
      world,
    ]);
  }
});

test("an onStart that fails with the room's seed is shown as a mistake", async () => {
  let starts = 0;
  const page = open({ ...counter, onStart: () => ((starts += 1) > 1 ? undefined : 0) });
  await wait(100);
  await expect(page.done).rejects.toThrow("onStart");
  expect([page.status(), page.told.failures.length]).toEqual(["The game has stopped.", 1]);
});

test("a page that is opened before its relay is started gets in", async () => {
  killRelay();
  const page = open(counter);
  await wait(5000);
  expect(page.status()).toBe("Cannot reach the relay at lab. Is it running? Trying again…");
  startRelay();
  await wait(1500);
  expect(page.status()).toContain("You are player 1.");
});

test.each([
  ["<html>", "cannot read"],
  ['{"kind":"steps","steps":[[1,["load","x"]]]}', "cannot read"],
  ['{"kind":"steps","steps":[[9,["key","a"]]]}', "cannot happen"],
  ['{"kind":"steps","steps":[0]}', "cannot happen"],
  ['{"kind":"welcome","player":2,"seed":0,"steps":0}', "cannot happen"],
])("a page does not believe a relay that says %s", async (data, words) => {
  const page = open(logbook);
  await wait(100);
  sockets[0].onmessage({ data });
  await expect(page.done).rejects.toThrow(words);
  expect(page.world()).toEqual(["1 joins"]);
});
