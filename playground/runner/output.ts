import { showThrown } from "../../src/messages/show-value.ts";
import { handlerOf } from "../../src/world/guards/blame.ts";
import { placeOf, placeOfFunction } from "./places.ts";
import type { Line, Post } from "./protocol.ts";
import { show } from "./shown.ts";

/** So many lines can be printed at once. After that, only so many a second get through. */
const BURST = 400;
const LINES_A_SECOND = 60;

/** Laying out text is what costs the page, so long text counts as many lines. So does a picture. */
const CHARACTERS_A_LINE = 100;
const PICTURE_WEIGHT = 4;

const LONGEST_VALUE = 5000;

/** So many errors get through even a flood. */
const MOST_ERRORS = 5;
const LONGEST_MESSAGE = 4000;

/** What the program prints, thinned to a rate that a page can show and a student can read. */
export interface Output {
  print(kind: "value" | "log", values: readonly unknown[]): void;
  /** Says so once, however often the same error is passed on. `program` is the one that failed. */
  fail(thrown: unknown, program?: object): void;
  /** The student has asked for something, which a flood before it should not crowd out. */
  refill(): void;
}

export function createOutput(post: Post): Output {
  const told = new WeakSet<object>();
  let [allowance, lastTime, skipped, errors] = [BURST, performance.now(), 0, 0];

  function ownUp(): void {
    if (skipped > 0) post({ kind: "skipped", count: skipped });
    skipped = 0;
  }

  function isAllowed(): boolean {
    const now = performance.now();
    allowance = Math.min(BURST, allowance + ((now - lastTime) * LINES_A_SECOND) / 1000);
    lastTime = now;
    if (allowance >= 1) return true;
    if ((skipped += 1) === 1) setTimeout(ownUp);
    return false;
  }

  function send(line: Line): void {
    const weights = line.shown.map((piece) =>
      typeof piece === "string" ? piece.length / CHARACTERS_A_LINE : PICTURE_WEIGHT,
    );
    allowance -= Math.max(
      1,
      weights.reduce((sum, weight) => sum + weight, 0),
    );
    post(line);
  }

  return {
    print(kind, values) {
      if (!isAllowed()) return;
      ownUp();
      const shown = show(values, LONGEST_VALUE, kind === "value");
      send({ kind, shown });
    },
    fail(thrown, program) {
      if (thrown instanceof Error && told.has(thrown)) return;
      if (thrown instanceof Error) told.add(thrown);
      if ((errors += 1) > MOST_ERRORS && !isAllowed()) return;
      ownUp();
      send(errorLine(thrown, program));
    },
    refill() {
      [allowance, errors] = [BURST, 0];
    },
  };
}

function errorLine(thrown: unknown, program: object = {}): Line {
  const isCaught = thrown instanceof Error && placeOf(thrown.cause) !== undefined;
  const handler = isCaught ? undefined : handlerOf(thrown);
  const definition =
    handler === undefined ? undefined : placeOfFunction(Reflect.get(program, handler));
  return {
    kind: "error",
    shown: [messageOf(thrown)],
    place: definition ?? placeOf(thrown),
    handler: definition === undefined ? handler : undefined,
  };
}

export function messageOf(thrown: unknown): string {
  return asWritten(showThrown(thrown));
}

/** An error's words, with names as the student wrote them and not as they were compiled. */
export function asWritten(message: string): string {
  return message
    .slice(0, LONGEST_MESSAGE)
    .replace(/\(+\$coverage\.seen\[\d+\] \|\| \$coverage\.see\([\d.]+\)\) ?, ([^()]*)\)/g, "$1")
    .replace(/\$coverage\.\w+\(\.\.\.\)/g, "The value")
    .replace(/\(0 ?, \w+_\d+\.(\w+)\)|\b(?:\w+_ts_\d+|exports)\.(\w+)/g, "$1$2")
    .replace(
      /Maximum call stack size exceeded|too much recursion/,
      "A function kept calling itself without end. Does it have a base case, and reach it?",
    );
}
