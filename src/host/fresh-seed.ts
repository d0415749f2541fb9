/** Short enough to read out in office hours, and enough that two games seldom share one. */
const SEEDS = 1_000_000_000;

/** The one piece of real chance in a game. The trace records it. */
export function freshSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}
