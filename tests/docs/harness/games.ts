import { setTimeout } from "node:timers/promises";
import { createOutcome } from "../../../src/host/running.ts";
import { eventsToPlayOn } from "../../../src/together/play-on.ts";
import { createSharedPlay } from "../../../src/together/shared-play.ts";
import { press, release, ticks } from "../../../src/world/event.ts";
import { by } from "../../../src/world/players/event.ts";
import { fakeHost } from "../../support/fake-host.ts";

/** A block that awaits the end of its game gets this many seconds of play. */
const LONGEST_PLAY = 120;

interface Game {
  readonly playForASecond: () => void;
  readonly failures: () => unknown[];
  seconds: number;
}

let games: Game[] = [];

/** Stands in for the page that a block's game would be shown on. Each control gets a tap. */
export function createPageHost() {
  const { host, told, wait } = fakeHost();
  function playForASecond(): void {
    wait(1);
    if (told.phases.at(-1) !== "playing") return;
    for (const key of Object.keys(told.setup.controls)) {
      told.listener.onEvent(press(key));
      told.listener.onEvent(release(key));
    }
  }
  games.push({ playForASecond, failures: () => told.failures.map((f) => f.error), seconds: 0 });
  return host;
}

/** Stands in for the panes of a game for several. Each player taps each control, and is drawn. */
export function playInPanes(program, _parent, seed = 1) {
  const failures = [];
  const outcome = createOutcome();
  const play = createSharedPlay(program, seed, { ...outcome, fail: (it) => failures.push(it) });
  play.take(eventsToPlayOn([], program.players));
  for (const player of play.roster().present.keys()) play.hosts.set(player, fakeHost().host);
  function playForASecond(): void {
    const taps = Object.keys(program.controls ?? {}).flatMap((key) => [press(key), release(key)]);
    for (const player of play.hosts.keys()) play.take(taps.map((tap) => by(player, tap)));
    play.take([ticks(28)]);
    play.draw();
  }
  games.push({ playForASecond, failures: () => failures, seconds: 0 });
  return { done: outcome.done, world: play.world, trace: play.trace, stop: play.stop };
}

/** Stands in for the half of the debugger that needs a page. */
export function createView(_parent, send) {
  const problems = [];
  let time = 0;
  let isRemoved = false;
  function playForASecond(): void {
    for (let frame = 0; frame < 60 && !isRemoved; frame += 1) {
      send({ kind: "frame", time: (time += 1000 / 60) });
    }
  }
  games.push({ playForASecond, failures: () => problems, seconds: 0 });
  return {
    receive: ({ state }) => state?.problem && problems.push(new Error(state.problem)),
    remove: () => (isRemoved = true),
  };
}

/** Runs some code, plays each game that it starts, and throws the first failure of any of them. */
export async function whilePlaying(action: () => Promise<unknown>): Promise<void> {
  games = [];
  let isDone = false;
  const outcome = action().finally(() => (isDone = true));
  outcome.catch(() => undefined); // it is awaited below
  do {
    await setTimeout(1); // lets the code go on loading, or waiting for its game
    games.forEach(playOn);
  } while (!isDone);
  await outcome;
  games.forEach(playOn);
  const [failure] = games.flatMap((game) => game.failures());
  if (failure !== undefined) throw failure;
}

function playOn(game: Game): void {
  game.seconds += 1;
  if (game.seconds <= LONGEST_PLAY) game.playForASecond();
}
