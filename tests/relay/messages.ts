let tokens = 0;

/** The hello of a new player, in a game for two to four with ten ticks a second. */
export function helloOf(changes = {}) {
  tokens += 1;
  return {
    kind: "hello",
    version: 1,
    program: "0123456789abcdef",
    players: { min: 2, max: 4 },
    rate: 10,
    seed: 7,
    token: String(tokens).padStart(32, "0"),
    steps: 0,
    ...changes,
  };
}
