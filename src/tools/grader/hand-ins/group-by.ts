/** The values that share a key, in the order in which the keys first come. */
export function groupBy<T>(
  values: readonly T[],
  keyOf: (value: T) => unknown,
): readonly (readonly T[])[] {
  const groups = new Map<unknown, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (groups.get(key)?.push(value) === undefined) groups.set(key, [value]);
  }
  return [...groups.values()];
}
