// Timing that survives a busy machine. It runs in Node and in a page.

/** Each contender's milliseconds in each round. */
export type Samples<Name extends string> = Readonly<Record<Name, readonly number[]>>;

/** Rounds that are thrown away, while the engine is still compiling. */
const WARM_UP = 2;

/** Times the contenders by turns, each round starting with the next, so that noise hits all alike. */
export function interleave<Name extends string>(
  contenders: Readonly<Record<Name, () => unknown>>,
  rounds: number,
): Samples<Name> {
  const names = Object.keys(contenders) as Name[];
  const samples = {} as Record<Name, number[]>;
  for (const name of names) samples[name] = [];
  for (let round = 0; round < WARM_UP + rounds; round += 1) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const start = performance.now();
      contenders[name]();
      if (round >= WARM_UP) samples[name].push(performance.now() - start);
    }
  }
  return samples;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median, over the rounds, of one contender's time divided by another's in the same round. */
export function ratio(ours: readonly number[], theirs: readonly number[]): number {
  return median(ours.map((time, round) => time / (theirs[round] ?? NaN)));
}
