import fc from "fast-check";
import { mouse, press, release, text, ticks } from "big-bang-ts";
import { by, join, leave, type SharedEvent, type SharedProgram } from "big-bang-ts/together";
import { mayHappen, NOBODY, rosterAfter } from "../../src/world/players/roster.ts";

/** A game for two to four, whose world is a line for each call of a handler. */
export const logbook: SharedProgram<readonly string[]> = {
  name: "Logbook",
  players: { min: 2, max: 4 },
  initial: [],
  onJoin: (log, player) => [...log, `${player} joins`],
  onLeave: (log, player) => [...log, `${player} leaves`],
  onTick: (log) => [...log, "tick"],
  onKey: (log, key, player) => [...log, `${player} presses ${key}`],
  onRelease: (log, key, player) => [...log, `${player} releases ${key}`],
  onMouse: (log, x, y, action, player) => [...log, `${player} ${action} ${x},${y}`],
  toDraw: (log, player) => text(`${player} sees ${log.length}`, 20, "black"),
};

const player = fc.integer({ min: 1, max: 5 });
const key = fc.constantFrom("left", "a", " ");
const action = fc.constantFrom("button-down", "drag", "button-up", "move");
const input = fc.oneof(
  key.map(press),
  key.map(release),
  fc.tuple(fc.nat(99), fc.nat(99), action).map((parts) => mouse(...parts)),
);
const anyEvent = fc.oneof(
  { weight: 3, arbitrary: player.map(join) },
  { weight: 1, arbitrary: player.map(leave) },
  { weight: 2, arbitrary: fc.integer({ min: 1, max: 60 }).map(ticks) },
  { weight: 5, arbitrary: fc.tuple(player, input).map((parts) => by(...parts)) },
);

/** Plays that a live game of `logbook` could have. */
export const sharedPlays = fc.array(anyEvent, { maxLength: 80, size: "max" }).map((events) => {
  let roster = NOBODY;
  return events.filter((event: SharedEvent) => {
    if (!mayHappen(roster, logbook.players, event)) return false;
    roster = rosterAfter(roster, event);
    return true;
  });
});
