import { describe, expect, test } from "vitest";
import { CLOSE } from "../../src/together/relayed/protocol.ts";
import { relayInMemory } from "./in-memory.ts";

const ABNORMAL = 1006;
const [SAME, OTHER] = ["0000aaaa", "0000bbbb"];

function twoPlayers(limits = {}, hello = {}) {
  const relay = relayInMemory(limits);
  return { ...relay, one: relay.join(hello), two: relay.join(hello) };
}

function sendChecksums(page, ...hashes) {
  for (const hash of hashes) page.send({ kind: "checksum", hash });
}

const refusal = (words) => ({ code: CLOSE.refused, reason: expect.stringContaining(words) });

describe("a game", () => {
  test("gives everyone the same steps and the first player's seed, however late they come", () => {
    const { one, two, join, wait } = twoPlayers();
    two.input("key", "a");
    one.input("move", 3, -4);
    wait(60_000, 200);
    const late = join({ seed: 8 });
    wait(100);
    expect(late.last("welcome")).toMatchObject({ player: 3, seed: 7 });
    expect(one.story()).toEqual([
      "join(1)",
      "join(2)",
      'by(2, press("a"))',
      'by(1, mouse(3, -4, "move"))',
      "join(3)",
    ]);
    expect(one.ticks()).toBeGreaterThan(500);
    expect([two.events(), late.events()]).toEqual([one.events(), one.events()]);
  });

  test("has no tick until enough have joined, and none if the program has no clock", () => {
    const { join, wait } = relayInMemory();
    const [alone, unclocked] = [join(), join({ room: "B", rate: 0, players: { min: 1, max: 1 } })];
    unclocked.input("key", "a");
    wait(1000);
    expect([alone.ticks(), unclocked.ticks(), unclocked.story().length]).toEqual([0, 0, 2]);
    join();
    wait(1050);
    expect(alone.ticks()).toBe(10);
  });

  test("keeps to its rate whatever the timer's, and does not make up for a stall", () => {
    const { one, wait } = twoPlayers({}, { rate: 28 });
    wait(1);
    wait(60_000, 17);
    expect(one.ticks()).toBe(28 * 60);
    wait(5000, 5000);
    expect(one.ticks()).toBe(28 * 60 + 1);
  });

  test.each([
    { room: "OTHER" },
    { program: "f".repeat(16) },
    { rate: 11 },
    { players: { min: 2, max: 3 } },
  ])("is not shared with someone who has %j", (difference) => {
    const { one, join, wait } = twoPlayers();
    const stranger = join({ ...difference, token: one.token });
    stranger.input("key", "a");
    wait(100);
    expect([one.story(), one.closed]).toEqual([["join(1)", "join(2)"], undefined]);
    expect(stranger.story()).toEqual(["join(1)", 'by(1, press("a"))']);
    expect(stranger.last("news").hasOtherVersion).toBe(!("room" in difference));
  });

  test("turns a player away while it is full, and gives no number twice", () => {
    const { two, join } = twoPlayers({}, { players: { min: 2, max: 2 } });
    expect(join({ players: { min: 2, max: 2 } }).closed.code).toBe(CLOSE.full);
    two.close(CLOSE.done);
    expect(join({ players: { min: 2, max: 2 } }).last("welcome").player).toBe(3);
  });
});

describe("a player who goes", () => {
  test.each([
    ["leaves", CLOSE.done, 0],
    ["closes the tab", CLOSE.unloaded, 3000],
    ["is cut off", ABNORMAL, 60_000],
  ])("and %s lets go of everything at once, and of the seat in time", (_, code, keptFor) => {
    const { one, two, wait } = twoPlayers();
    two.input("key", "a");
    two.input("button-down", 1, 2);
    two.close(code);
    const released = ['by(2, release("a"))', 'by(2, mouse(1, 2, "button-up"))'];
    if (keptFor > 0) {
      wait(keptFor - 100, 200);
      expect([one.story().slice(4), one.last("news").away]).toEqual([released, [2]]);
    }
    wait(100);
    expect([one.story().slice(4), one.last("news").away]).toEqual([[...released, "leave(2)"], []]);
  });

  test("comes back as the same player, and is sent only what was missed", () => {
    const { one, two, join, wait } = twoPlayers();
    wait(1000);
    two.close(ABNORMAL);
    wait(55_000, 200);
    const back = join({ token: two.token, steps: two.events().length });
    wait(100);
    expect(back.last("welcome").player).toBe(2);
    expect([...two.events(), ...back.events()]).toEqual(one.events());
    expect(one.story()).toEqual(["join(1)", "join(2)"]);
  });

  test("may come back before the relay has missed them", () => {
    const { one, two, join, wait } = twoPlayers();
    two.input("key", "a");
    join({ token: two.token }).input("key", "b");
    wait(100);
    expect(two.closed).toEqual(refusal("connected again"));
    expect(one.story().slice(3)).toEqual(['by(2, release("a"))', 'by(2, press("b"))']);
  });

  test("without a word is missed after ten seconds", () => {
    const { one, two, wait } = twoPlayers();
    two.answersPings = false;
    wait(10_000);
    expect(two.closed).toBeUndefined();
    wait(100);
    expect([two.closed.code, one.last("news").away]).toEqual([CLOSE.lost, [2]]);
  });

  test("stops the clock, if nobody else is there", () => {
    const { one, two, join, wait } = twoPlayers();
    one.close(ABNORMAL);
    two.close(ABNORMAL);
    wait(5000);
    expect(join({ token: one.token }).last("welcome").steps).toBe(2);
  });

  test("is not put into another game of the same name", () => {
    const { two, wait } = twoPlayers();
    wait(100);
    const restarted = twoPlayers();
    restarted.wait(1000);
    expect(restarted.join({ token: two.token, steps: 2 }).closed).toEqual(refusal("restarted"));
  });
});

describe("checksums", () => {
  test("that differ stop the game for everyone, even one who is away", () => {
    const { one, two, join, wait } = twoPlayers();
    const away = join();
    wait(31_000, 200);
    away.close(ABNORMAL);
    sendChecksums(one, SAME, SAME, SAME, SAME);
    sendChecksums(two, SAME, SAME, SAME, OTHER);
    wait(1000);
    const back = join({ token: away.token, steps: 300 });
    const drift = { code: CLOSE.drift, reason: "between step 200 and step 300" };
    expect([one.closed, two.closed, back.closed]).toEqual([drift, drift, drift]);
  });

  test("are compared for a late joiner's catch-up", () => {
    const { one, join, wait } = twoPlayers();
    wait(31_000, 200);
    sendChecksums(one, SAME, SAME, SAME, SAME);
    const late = join();
    wait(100);
    sendChecksums(late, SAME, OTHER);
    expect(one.closed.reason).toBe("between step 0 and step 100");
  });

  test("of steps that have not happened are refused, and stop nobody else", () => {
    const { one, two } = twoPlayers();
    sendChecksums(two, SAME, OTHER);
    expect([one.closed, two.closed]).toEqual([undefined, refusal("has not been sent")]);
  });
});

describe("a game that is over", () => {
  function ended() {
    const game = twoPlayers();
    game.wait(12_000, 200);
    game.one.send({ kind: "last", step: 110, hash: SAME, isOver: true });
    return game;
  }

  test("has no more steps, and whoever comes next gets a new one", () => {
    const { one, two, join, wait } = ended();
    const steps = one.events().length;
    two.input("key", "a");
    const next = join({ seed: 8 });
    wait(1000);
    expect([two.events().length, two.last("news").isOver]).toEqual([steps, true]);
    expect(next.last("welcome")).toMatchObject({ player: 1, seed: 8, steps: 1 });
    expect(next.last("news").hasOtherVersion).toBe(false);
    two.send({ kind: "last", step: 110, hash: SAME, isOver: true });
    wait(100);
    expect([one.closed.code, two.closed.code]).toEqual([CLOSE.done, CLOSE.done]);
  });

  test.each([
    [{ step: 110, hash: OTHER, isOver: true }, 110],
    [{ step: 105, hash: SAME, isOver: true }, 105],
    [{ step: 110, hash: SAME, isOver: false }, 110],
  ])("has drifted if another page ends with %j", (last, step) => {
    const { one, two } = ended();
    two.send({ kind: "last", ...last });
    expect(one.closed).toEqual({ code: CLOSE.drift, reason: `between step 100 and step ${step}` });
  });

  test("is let go even if a page never answers", () => {
    const { two, wait } = ended();
    wait(61_000, 1000);
    expect(two.closed.code).toBe(CLOSE.done);
  });
});

describe("limits", () => {
  test.each([
    ["not JSON text", "{"],
    ["not JSON text", new Uint8Array(3)],
    ['"input" is wrong', '{"kind":"input","input":[1,"leave"]}'],
    ['"input" is wrong', '{"kind":"input","input":["key","<b>"]}'],
    ['"input" is wrong', '{"kind":"input","input":["move",0.5,1]}'],
    ["shape is wrong", '{"kind":"input","input":["key","a"],"player":1}'],
    ['"kind" is wrong', '{"kind":"steps","steps":[0]}'],
    ["same release", '{"kind":"hello","version":2}'],
    ["Nobody's game is over", `{"kind":"last","step":0,"hash":"${SAME}","isOver":false}`],
  ])("a bad message closes that one connection, saying %s", (words, data) => {
    const { one, two, wait } = twoPlayers();
    two.sendRaw(data);
    two.input("key", "a");
    wait(100);
    expect([one.closed, two.closed]).toEqual([undefined, refusal(words)]);
    expect(one.story()).toEqual(["join(1)", "join(2)", "leave(2)"]);
  });

  test("a connection names a room, and says hello first and soon", () => {
    const { connect, join, wait } = relayInMemory();
    const [hasty, mute] = [connect(), connect()];
    hasty.input("key", "a");
    wait(11_000, 1000);
    expect([hasty.closed, mute.closed.code]).toEqual([refusal("hello first"), CLOSE.lost]);
    expect(connect("lower").closed).toEqual(refusal("names no room"));
    expect(join({ rate: 121 }).closed).toEqual(refusal('"rate"'));
    expect(join({ players: { min: 1, max: 65 } }).closed).toEqual(refusal('"players"'));
  });

  test("a steady 150 inputs a second go through, and a flood does not", () => {
    const { one, two, wait } = twoPlayers({ burst: 200 });
    for (let second = 0; second < 5; second += 1) {
      for (let count = 0; count < 150; count += 1) one.input("key", "a");
      wait(1000, 200);
    }
    for (let count = 0; count <= 200; count += 1) two.input("key", "a");
    expect([one.closed, two.closed]).toEqual([undefined, refusal("200 messages a second")]);
  });

  test("nobody holds more than 32 keys", () => {
    const { two } = twoPlayers();
    for (let key = 0; key < 32; key += 1) two.input("key", String.fromCharCode(65 + key));
    expect(two.closed).toBeUndefined();
    two.input("key", "z");
    expect(two.closed).toEqual(refusal("32 keys"));
  });

  test("there are only so many rooms, and an empty one is let go", () => {
    const { join, wait } = relayInMemory({ rooms: 2 });
    const [first] = [join({ room: "A" }), join({ room: "B" })];
    expect(join({ room: "C" }).closed).toEqual(refusal("2 rooms"));
    expect(join({ room: "B" }).closed).toBeUndefined();
    first.close(CLOSE.done);
    wait(50);
    expect(join({ room: "C" }).closed).toBeUndefined();
  });

  test("a game ends at the most steps, with all of them delivered", () => {
    const { one, wait } = twoPlayers({ steps: 30 });
    wait(5000);
    expect([one.events().length, one.closed]).toEqual([30, refusal("30 steps")]);
  });

  test("when memory runs out, only the largest game ends", () => {
    const { one, join, wait } = twoPlayers({ logBytes: 12_000 });
    const [small, large] = [join({ room: "B" }), one];
    for (let count = 0; count < 500; count += 1) small.input("key", "a");
    for (let count = 0; count < 500; count += 1) large.input("move", 1000, 1000);
    wait(100);
    expect([small.closed, large.closed]).toEqual([undefined, refusal("out of memory")]);
  });

  test("a room in which nobody plays is closed", () => {
    const { one, wait } = twoPlayers({ idle: 120_000 });
    wait(100_000, 5000);
    one.input("key", "a");
    wait(120_000, 5000);
    expect(one.closed).toBeUndefined();
    wait(5000, 5000);
    expect(one.closed).toEqual(refusal("2 minutes"));
  });

  test("a reader that takes nothing is sent nothing more, and is cut off", () => {
    const { one, two, wait } = twoPlayers();
    wait(100);
    const heard = two.heard.length;
    two.backlog = 64_000;
    wait(10_100);
    expect([two.heard.length, two.closed.code, one.closed]).toEqual([heard, CLOSE.lost, undefined]);
  });

  test("a long catch-up on a slow line is not cut off", () => {
    const { one, join, wait } = twoPlayers({}, { rate: 120 });
    wait(90_000, 250);
    const late = join({ rate: 120 });
    for (let turn = 0; turn < 5; turn += 1) {
      late.backlog = 64_000;
      wait(8000, 250);
      late.backlog = 0;
      wait(50);
    }
    expect(late.closed).toBeUndefined();
    expect(late.events().length).toBe(one.events().length);
  });
});
