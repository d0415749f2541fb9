// These stop a runaway and decide nothing else, so each is far above what a slow game needs.
const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  /** Processor time, which a busy machine does not stretch. An answer usually takes 0.005. */
  secondsPerAnswer: 5,
  /** Loading and testing may run a student's own searches, which take seconds. */
  secondsToLoad: 10,
  secondsToTest: 30,
  secondsInAll: 180,
  /** The clock stands in for processor time, this many times over, for a process that only waits. */
  clockFactor: 12,
  heapMegabytes: 512,
  residentBytes: 1024 * MEGABYTE,
  answerBytes: 32 * MEGABYTE,
  printedPerAnswer: 4 * MEGABYTE,
  printedInAll: 64 * MEGABYTE,
  /** How many times one submission's game may bring its process down. */
  deaths: 2,
  sourceBytes: 8 * MEGABYTE,
  workBytes: 128 * MEGABYTE,
  files: 10_000,
  secondsToCompile: 60,
} as const;
