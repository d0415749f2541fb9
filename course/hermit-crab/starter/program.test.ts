import { expect, test } from "vitest";
import type { Crab } from "./crab.ts";
import { growCrab } from "./program.ts";

const SHELLY: Crab = {
  kind: "small-shelled",
  name: "Shelly",
  color: "coral",
  disposition: "shy",
  size: 9,
};

// One test to start you off. Which kinds of crab, and which sizes, does it leave out?
test("a growing crab keeps its name", () => {
  expect(growCrab(SHELLY).name).toBe("Shelly");
});
