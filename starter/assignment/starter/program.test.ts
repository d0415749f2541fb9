import { expect, test } from "vitest";
import { fall } from "./program.ts";

// One test to start you off. Which heights does it leave out?
test("falling never lifts the lander", () => {
  expect(fall(100)).toBeLessThanOrEqual(100);
});
