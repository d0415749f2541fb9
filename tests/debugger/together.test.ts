import { mouse, press, release, serializeTrace, textsOf, ticks, tone } from "big-bang-ts";
import { by, join, leave } from "big-bang-ts/together";
import { expect, test } from "vitest";
import { logbook } from "../support/shared-programs.ts";
import { counter, drive } from "./drive.ts";

function started(program = logbook) {
  const driven = drive();
  driven.session.load(program);
  const events = () => driven.session.playback().timeline.trace().events;
  const players = () => driven.last("state").panes.map(({ player }) => player);
  return { ...driven, events, players };
}

const PLAY = [join(1), join(2), ticks(3), join(3), by(2, press("left")), leave(1), ticks(2)];

test("a game starts with its least players, and takes no more than its most", () => {
  const { send, events, players } = started();
  expect(events()).toEqual([join(1), join(2)]);
  for (let click = 0; click < 3; click += 1) send({ kind: "add-player" });
  expect(players()).toEqual([1, 2, 3, 4]);
});

test("a player who is removed lets go first, is heard no more, and keeps their number", () => {
  const { send, events } = started();
  send({ kind: "event", event: by(2, press("a")) });
  send({ kind: "remove-player", player: 2 });
  send({ kind: "event", event: by(2, press("b")) });
  send({ kind: "add-player" });
  expect(events().slice(2)).toEqual([by(2, press("a")), by(2, release("a")), leave(2), join(3)]);
});

test("the clock stands still while nobody is in the game", () => {
  const { send, frames, events } = started();
  for (const player of [1, 2]) send({ kind: "remove-player", player });
  frames(10);
  send({ kind: "forward" });
  expect(events().at(-1)).toEqual(leave(2));
});

test("each step has the panes of those who were in it, each with their own scene and words", () => {
  const { session, send, last, players, seen } = started();
  session.open({ seed: 0, events: PLAY });
  expect(players()).toEqual([2, 3]);
  send({ kind: "seek", step: 6 });
  const texts = last("state").panes.flatMap(({ scene }) => textsOf(scene));
  expect(texts).toEqual(["1 sees 6", "2 sees 6", "3 sees 6"]);
  expect(Object.values(seen.details.descriptions)).toEqual(texts);
  send({ kind: "seek", step: 0 });
  expect(players()).toEqual([]);
});

test("the event list says who did what, and folds everybody's mouse moves", () => {
  const { session, seen } = started();
  const moves = [by(2, mouse(1, 1, "move")), by(3, mouse(2, 2, "move"))];
  session.open({ seed: 0, events: [...PLAY, ...moves] });
  expect(seen.details.events.map(({ text }) => text).slice(3)).toEqual([
    ...["3 ticks", "join(3)", 'by(2, press("left"))', "leave(1)", "2 ticks, 2 mouse moves"],
  ]);
});

test("playing on from the past lets go of everybody's keys, and brings enough players", () => {
  const { session, send, events } = started();
  const held = [by(1, press("a")), by(2, mouse(5, 6, "button-down"))];
  session.open({ seed: 0, events: [join(1), join(2), ...held, ticks(9)] });
  send({ kind: "seek", step: 4 });
  send({ kind: "play" });
  expect(events().slice(4)).toEqual([by(1, release("a")), by(2, mouse(5, 6, "button-up"))]);
  send({ kind: "seek", step: 1 });
  send({ kind: "play" });
  expect(events()).toEqual([join(1), join(2)]);
});

test("a restart has as many players as there were", () => {
  const { send, events } = started();
  for (const kind of ["add-player", "add-player"] as const) send({ kind });
  send({ kind: "remove-player", player: 1 });
  send({ kind: "restart" });
  expect(events()).toEqual([join(1), join(2), join(3)]);
});

test("an edit keeps the play as far as the new players allow, and a broken one keeps it all", () => {
  const { session, events, seen } = started();
  session.open({ seed: 0, events: PLAY });
  session.load({ ...logbook, players: { min: 9, max: 1 } });
  expect(seen.state.problem).toMatch(/^playTogether: expects 1 <= min <= max/);
  session.load({ ...logbook, players: { min: 1, max: 9 } });
  expect([events(), seen.state.step]).toEqual([PLAY, 10]);
  session.load({ ...logbook, players: { min: 2, max: 2 } });
  expect(events()).toEqual(PLAY.slice(0, 3));
  expect(seen.state.notice).toMatch(/^The play is kept up to step 5\. [^\n]+$/);
  session.load({ ...logbook, players: { min: 3, max: 3 } });
  expect(events()).toEqual(PLAY.slice(0, 2));
});

test("an edit to the other kind of program starts a new game, and says so", () => {
  const { session, frames, events, seen, last } = started();
  session.load(counter);
  expect([events(), last("setup").seats]).toEqual([[], undefined]);
  expect(seen.state.notice).toBe("The program is now for one player, so this is a new game.");
  frames(5);
  session.load(logbook);
  expect([events(), seen.state.mode]).toEqual([[join(1), join(2)], "playing"]);
});

test("a saved trace opens again, but not in the other kind of program", () => {
  const { session, send, last, events, seen } = started();
  session.open({ seed: 0, events: PLAY });
  send({ kind: "save-trace" });
  const { name, text } = last("file");
  send({ kind: "restart" });
  send({ kind: "open-trace", name, text });
  expect([events(), seen.state.notice]).toEqual([PLAY, undefined]);

  const forOne = { seed: 0, events: [ticks(2)] };
  send({ kind: "open-trace", name: "a.json", text: serializeTrace(forOne) });
  const reason = "it is a trace of a game for one player, and this program is for several.";
  expect([events(), seen.state.notice]).toEqual([PLAY, `a.json was not opened: ${reason}`]);
  expect(() => session.open(forOne)).toThrow(`open: ${reason}`);
  session.load(counter);
  send({ kind: "open-trace", name, text });
  expect(seen.state.notice).toContain("for several players, and this program is for one.");
});

test("a scene that fails for one player stops the game there, and the others are still drawn", () => {
  const toDraw = (log, player) => (player === 3 ? undefined : logbook.toDraw(log, player));
  const { send, seen, last } = started({ ...logbook, toDraw });
  send({ kind: "add-player" });
  expect(seen.state).toMatchObject({ mode: "paused", step: 3 });
  expect(seen.state.problem).toMatch(/toDraw.*player 3 joining/);
  expect(last("state").panes.map(({ scene }) => scene !== undefined)).toEqual([true, true, false]);
});

test("only the chosen player is heard, but anybody's sound can fail", () => {
  const toMusic = (_, player) => tone(440, player);
  const toSound = (_, event, __, player) => (player === 3 ? undefined : tone(220, player));
  const { send, seen, last } = started({ ...logbook, toSound, toMusic });
  send({ kind: "choose-player", player: 2 });
  expect(last("state").sounds.music).toEqual(tone(440, 2));
  send({ kind: "event", event: by(1, press("a")) });
  expect(last("state").sounds.effects).toEqual([tone(220, 2)]);
  send({ kind: "add-player" });
  expect(seen.state.problem).toMatch(/toSound.*player 3 joining/);
});
