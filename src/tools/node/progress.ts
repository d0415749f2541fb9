/** Tells the user how far a long job has got. A short job says nothing. */
export interface Progress {
  advance(amount?: number): void;
  finish(): void;
}

export interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** In milliseconds. A terminal rewrites one line; a log gets a new line each time, so fewer. */
const FIRST_WORD = 1000;
const PERIOD = { terminal: 100, log: 5000 };

export function createProgress(
  job: string,
  total: number,
  output: Output = process.stderr,
  now: () => number = () => performance.now(),
): Progress {
  const isTerminal = output.isTTY === true;
  let done = 0;
  let due = now() + FIRST_WORD;
  let hasSpoken = false;

  function speak(): void {
    const line = `${job}: ${Math.floor((100 * done) / Math.max(1, total))}% (${done} of ${total})`;
    output.write(isTerminal ? `\r${line}` : `${line}\n`);
    due = now() + (isTerminal ? PERIOD.terminal : PERIOD.log);
    hasSpoken = true;
  }

  return {
    advance(amount = 1) {
      done += amount;
      if (done < total && now() >= due) speak(); // the last word is `finish`'s
    },
    finish() {
      if (!hasSpoken) return;
      speak();
      if (isTerminal) output.write("\n");
    },
  };
}
