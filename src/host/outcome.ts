/** The end of a game: a promise, and the two ways to settle it. Only the first call counts. */
export interface Outcome<W> {
  readonly done: Promise<W>;
  readonly finish: (world: W) => void;
  readonly fail: (error: Error) => void;
}

export function createOutcome<W>(): Outcome<W> {
  let finish!: Outcome<W>["finish"];
  let fail!: Outcome<W>["fail"];
  const done = new Promise<W>((resolve, reject) => ([finish, fail] = [resolve, reject]));
  done.catch(() => undefined); // the host shows a failure, so nobody has to await this
  return { done, finish, fail };
}
