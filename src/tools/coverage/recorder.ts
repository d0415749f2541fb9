// Notes which regions run during checks, and which went into each constant. It needs no compiler.
import type { CoverageMap } from "./map.ts";

/** What one file's code calls, as `COUNTERS`. Each number is the index of a region. */
export interface Counters {
  /** 1 for each region that has been noted since a check or a constant last began or ended. */
  readonly seen: Uint8Array;
  see(region: number): void;
  check(region: number, run: () => unknown): unknown;
  checkLater(region: number, run: () => Promise<unknown>): Promise<unknown>;
  constant<T>(region: number, run: () => T): T;
  constantLater<T>(region: number, run: () => Promise<T>): Promise<T>;
}

/** One region of one file. */
export interface Mark {
  readonly file: string;
  readonly region: number;
  /** For a constant, all that ran while it was worked out. */
  readonly sources: Set<Mark>;
}

export interface Recording {
  readonly files: ReadonlyMap<
    string,
    { readonly map: CoverageMap; readonly marks: readonly Mark[] }
  >;
  /** All that ran during a check. */
  readonly checked: ReadonlySet<Mark>;
}

export interface Recorder extends Recording {
  countersFor(file: string, map: CoverageMap): Counters;
  /** Runs something as a check, for a tool whose checks are not the library's, such as Vitest. */
  checking<T>(run: () => T): T;
  checkingLater<T>(run: () => Promise<T>): Promise<T>;
  /** Runs some of a game, which counts for nothing. */
  playing<T>(run: () => T): T;
}

/** Hears what a check or its arguments threw, and the check's name. If it returns, the program goes on. */
export type OnThrown = (thrown: unknown, check: string) => void;

export function createRecorder(onThrown: OnThrown = rethrow): Recorder {
  const files = new Map<string, { map: CoverageMap; marks: readonly Mark[] }>();
  const checked = new Set<Mark>();
  const fresh: (readonly [Mark, Uint8Array])[] = [];
  /** Those that get the credit for what is running, and those that are at an `await`. */
  let open: readonly Set<Mark>[] = [];
  const waiting = new Set<{ readonly credit: Set<Mark> }>();
  let [isPlaying, hasPlayed] = [false, false];

  function settle(): void {
    // Once there is a game, what runs during a wait may be the game.
    const credits = hasPlayed ? open : [...open, ...Array.from(waiting, ({ credit }) => credit)];
    for (const [mark, seen] of fresh.splice(0)) {
      seen[mark.region] = 0;
      if (!isPlaying) for (const credit of credits) credit.add(mark);
    }
  }

  function crediting<T>(credit: Set<Mark>, run: () => T): T {
    const outer = open;
    settle();
    if (!open.includes(credit)) open = [...open, credit];
    try {
      return run();
    } finally {
      settle();
      open = outer;
    }
  }

  async function creditingLater<T>(credit: Set<Mark>, run: () => Promise<T>): Promise<T> {
    const [result, wait] = [crediting(credit, run), { credit }];
    waiting.add(wait);
    try {
      return await result;
    } finally {
      settle();
      waiting.delete(wait);
    }
  }

  function countersFor(file: string, map: CoverageMap): Counters {
    const marks = map.regions.map((_, region): Mark => ({ file, region, sources: new Set() }));
    const seen = new Uint8Array(marks.length);
    const markOf = (region: number): Mark => marks[region] as Mark;
    files.set(file, { map, marks });
    function see(region: number): void {
      fresh.push([markOf(region), seen]);
      seen[region] = 1;
    }
    const seeing =
      <T>(region: number, run: () => T) =>
      (): T => {
        see(region);
        return run();
      };
    return {
      seen,
      see,
      check(region, run) {
        try {
          return crediting(checked, seeing(region, run));
        } catch (thrown) {
          onThrown(thrown, map.regions[region]?.owner ?? "");
          return undefined;
        }
      },
      async checkLater(region, run) {
        try {
          return await creditingLater(checked, seeing(region, run));
        } catch (thrown) {
          onThrown(thrown, map.regions[region]?.owner ?? "");
          return undefined;
        }
      },
      constant: (region, run) => crediting(markOf(region).sources, seeing(region, run)),
      constantLater: (region, run) => creditingLater(markOf(region).sources, seeing(region, run)),
    };
  }

  return {
    files,
    checked,
    countersFor,
    checking: (run) => crediting(checked, run),
    checkingLater: (run) => creditingLater(checked, run),
    playing(run) {
      const wasPlaying = isPlaying;
      settle();
      isPlaying = hasPlayed = true;
      try {
        return run();
      } finally {
        settle();
        isPlaying = wasPlaying;
      }
    },
  };
}

function rethrow(thrown: unknown): never {
  throw thrown;
}
