import { test } from "vitest";

// Write your examples in program.ts, under each function. This runs them.
test("every checkExpect in program.ts passes", async () => {
  await import("./program.ts");
});
