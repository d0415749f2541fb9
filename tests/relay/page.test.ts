// The parts of a page's end that need no page.
import { afterEach, expect, test, vi } from "vitest";
import { mouse, press, release } from "big-bang-ts";
import {
  expectRoomCode,
  freshRoomCode,
  relayAddress,
  relayOfPage,
  roomCodeIn,
} from "../../src/together/relayed/address.ts";
import { identityOf } from "../../src/together/relayed/identity.ts";
import { createOutbox } from "../../src/together/relayed/outbox.ts";
import { LIMITS } from "../../src/tools/relay/limits.ts";
import { markPage } from "../../src/tools/relay/page.ts";
import { logbook } from "../support/shared-programs.ts";

afterEach(() => vi.useRealTimers());

test.each([
  ["192.168.1.20:8080", false, "ws://192.168.1.20:8080/"],
  [" localhost:8080 ", true, "ws://localhost:8080/"],
  ["[::1]:8080", true, "ws://[::1]:8080/"],
  ["HTTP://lab:8080/?room=AB#x", false, "ws://lab:8080/"],
  ["https://relay.example.edu/games/", true, "wss://relay.example.edu/games/"],
  ["wss://relay.example.edu", false, "wss://relay.example.edu/"],
  ["relay.example.edu", true, "wss://relay.example.edu/"],
])("the relay %j, on a page that is secure (%s), is %s", (given, isSecure, expected) => {
  expect(relayAddress(given, isSecure).href).toBe(expected);
});

test.each(["", "my relay", "ftp://lab", "lab:99999", 8080, null])("%j is not a relay", (given) => {
  expect(() => relayAddress(given, false)).toThrow(
    /^playTogether: expects an address such as .* as the relay/,
  );
});

test.each(["ws://lab:8080", "http://lab", "lab:8080"])("an https page cannot use %s", (given) => {
  expect(() => relayAddress(given, true)).toThrow("does not let an https page reach ws://lab");
});

test("a room's code ignores letter case and spaces, and a new one has no lookalikes", () => {
  expect([" k7 fx ", "Table-3", "ｋ７", "", "a&b", "é", "x".repeat(21)].map(roomCodeIn)).toEqual([
    "K7FX",
    "TABLE-3",
    "K7",
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
  expect(() => expectRoomCode(3)).toThrow("as the room, given 3");
  const codes = Array.from({ length: 100 }, freshRoomCode);
  expect(codes.filter((code) => !/^[^0O1IL5S8B2Z6GUVAE]{5}$/.test(code))).toEqual([]);
  expect(new Set(codes).size).toBeGreaterThan(90);
});

test("a program's identity changes with anything that a page can see of it", () => {
  const changes = [
    {},
    { name: "Other" },
    { initial: ["x"] },
    { onJoin: (log) => log },
    { onJoin: undefined },
    { ticksPerSecond: 5 },
    { players: { min: 1, max: 4 } },
  ];
  const identities = [
    ...changes.map((change) => identityOf({ ...logbook, ...change })),
    identityOf(logbook, "code"),
  ];
  expect(new Set(identities.map((each) => JSON.stringify(each))).size).toBe(identities.length);
  expect(identityOf(Object.fromEntries(Object.entries(logbook).reverse()))).toEqual(identities[0]);
  expect(() => identityOf({ ...logbook, ticksPerSecond: 121 })).toThrow("at most 120");
});

test("a fast mouse, a held key and a wheel together stay under the relay's rate", () => {
  vi.useFakeTimers();
  const sent = [];
  const send = createOutbox((input) => sent.push(input));
  for (let time = 0; time < 1000; time += 1) {
    [mouse(time, 0, "move"), press("a"), press("wheel-up")].forEach(send);
    vi.advanceTimersByTime(1);
  }
  vi.runAllTimers();
  expect(sent.length).toBeLessThan(LIMITS.messagesPerSecond * 0.75);
  expect(sent.filter(({ kind }) => kind === "mouse").length).toBeGreaterThanOrEqual(30);
  expect(sent.at(-1)).toEqual(mouse(999, 0, "move"));
});

test("no press, release or click is dropped, or passes the move before it", () => {
  vi.useFakeTimers();
  const sent = [];
  const inputs = [
    mouse(1, 1, "move"),
    mouse(2, 2, "move"),
    mouse(2, 2, "button-down"),
    press("a"),
    release("a"),
    press("a"),
    mouse(3, 3, "drag"),
    mouse(3, 3, "button-up"),
  ];
  inputs.forEach(createOutbox((input) => sent.push(input)));
  expect(sent).toEqual(inputs);
});

test.each([
  ['<!doctype html>\n<html lang="en">\n<head>', "<title>$&</title>"],
  ["<!DOCTYPE html>", "<header></header>"],
  ["", "<script></script>"],
])("a served page is marked after %j", (opening, rest) => {
  const [before, after] = markPage(opening + rest).split(
    /<meta name="big-bang-relay" content="\w{64}">/,
  );
  expect([before, after]).toEqual([opening, rest]);
});

test("outside a page, no relay has served anything", () => {
  expect(relayOfPage()).toBeUndefined();
});
