// These stop a runaway and decide nothing else, so each is far above what a slow game needs.
import { MEGABYTE } from "../../../messages/sizes.ts";

export const LIMITS = {
  /** Processor time, which a busy machine does not stretch. An answer usually takes 0.005. */
  secondsPerAnswer: 5,
  /** Loading and testing may run a student's own searches, which take seconds. */
  secondsToLoad: 10,
  secondsToTest: 30,
  secondsInAll: 180,
  /** The clock stands in for processor time, this many times over, for a process that only waits. */
  clockFactor: 12,
  /** With the grader's own memory, these fit in the 768 MB of Gradescope's default container. */
  heapMegabytes: 384,
  residentBytes: 450 * MEGABYTE,
  answerBytes: 32 * MEGABYTE,
  printedToLoad: 4 * MEGABYTE,
  /** How many times one submission's game may bring its process down. */
  restarts: 2,
  sourceBytes: 8 * MEGABYTE,
  secondsToCompile: 60,
} as const;
