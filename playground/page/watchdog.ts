import type { News } from "../runner/protocol.ts";
import type { Place } from "../work/project.ts";

/** How many seconds a program may go without answering: at all, in a search, and while loading. */
const PATIENCE = 5;
const PATIENCE_WITH_A_SEARCH = 120;
const PATIENCE_WITH_LOADING = 60;

/** The runner thins what it sends to well under this many messages between two pings. */
const MOST_MESSAGES = 3000;

/** Why a program has to be stopped. */
export interface Verdict {
  readonly message: string;
  readonly place?: Place;
}

export interface Watchdog {
  hear(news: News): Verdict | undefined;
  tick(): Verdict | undefined;
}

/** Counts ticks and not the time of day, so that closing a laptop's lid stops nothing. */
export function createWatchdog(millisecondsATick: number): Watchdog {
  let [isLoaded, sinceAnswer, sinceProgress, messages] = [false, 0, 0, 0];
  let loop: { readonly place: Place; readonly at: number } | undefined;

  function endless(): Verdict {
    const stopped = `The program was stopped, because it did not answer for ${PATIENCE} seconds.`;
    // A loop that has said nothing lately has ended, and is not to blame.
    return loop !== undefined && sinceAnswer - loop.at < PATIENCE / 2
      ? { message: `${stopped} This looks like an endless loop.`, place: loop.place }
      : { message: `${stopped} Look for an endless loop, or a function with far too much to do.` };
  }

  return {
    hear(news) {
      // An exercise says this before each of its cases, which are many but not endless.
      if (news.kind === "trying") return void (sinceProgress = 0);
      if (news.kind === "alive" || news.kind === "obeyed")
        [isLoaded, sinceAnswer, sinceProgress, loop] = [true, 0, 0, undefined];
      if (news.kind === "searching") sinceProgress = 0;
      if (news.kind === "looping") loop = { place: news.place, at: sinceAnswer };
      return (messages += 1) > MOST_MESSAGES
        ? { message: "The program was stopped, because it sent the page more than it can show." }
        : undefined;
    },
    tick() {
      messages = 0;
      sinceAnswer += millisecondsATick / 1000;
      sinceProgress += millisecondsATick / 1000;
      if (!isLoaded) {
        const message = "The program could not be started in this browser. Try Run again.";
        return sinceAnswer > PATIENCE_WITH_LOADING ? { message } : undefined;
      }
      if (sinceProgress > PATIENCE) return endless();
      const message = `The program was stopped after ${PATIENCE_WITH_A_SEARCH} seconds of searching. Try a smaller maxEvents.`;
      return sinceAnswer > PATIENCE_WITH_A_SEARCH ? { message } : undefined;
    },
  };
}
