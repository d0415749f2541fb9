import { setTimeout } from "node:timers/promises";
import { press, release } from "../../../src/world/event.ts";
import { fakeHost } from "../../support/fake-host.ts";

/** A block that awaits the end of its game gets this many seconds of play. */
const LONGEST_PLAY = 120;

let games: (ReturnType<typeof fakeHost> & { seconds: number })[] = [];

/** Stands in for the page that a block's game would be shown on. */
export function createPageHost() {
  const game = { ...fakeHost(), seconds: 0 };
  games.push(game);
  return game.host;
}

/** Runs some code, plays each game that it starts, and throws the first failure of any of them. */
export async function whilePlaying(action: () => Promise<unknown>): Promise<void> {
  games = [];
  let isDone = false;
  const outcome = action().finally(() => (isDone = true));
  outcome.catch(() => undefined); // it is awaited below
  do {
    await setTimeout(1); // lets the code go on loading, or waiting for its game
    games.forEach(playForASecond);
  } while (!isDone);
  await outcome;
  games.forEach(playForASecond);
  const [failure] = games.flatMap((game) => game.told.failures);
  if (failure !== undefined) throw failure.error;
}

function playForASecond(game): void {
  const { setup, listener, phases } = game.told;
  if (game.seconds >= LONGEST_PLAY) return;
  game.seconds += 1;
  game.wait(1);
  if (phases.at(-1) !== "playing") return;
  for (const key of Object.keys(setup.controls)) {
    listener.onEvent(press(key));
    listener.onEvent(release(key));
  }
}
