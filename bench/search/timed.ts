/** A job's result, and the processor time that it took, which a busy machine inflates less than the clock's. */
export function timed<T>(job: () => T): { readonly result: T; readonly seconds: number } {
  const before = process.cpuUsage();
  const result = job();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}
