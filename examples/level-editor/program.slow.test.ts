// Tests that play for many thousands of steps.

import { load, press } from "big-bang-ts";
import { checkProgram } from "big-bang-ts/testing";
import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { isDeepStrictEqual } from "node:util";
import { test } from "vitest";
import { readLevel, writeLevel } from "../platformer/level-file.ts";
import { MEADOW } from "../platformer/meadow.ts";
import program from "./program.ts";
import { undo } from "./world.ts";

const OPEN_MEADOW = load(writeLevel(MEADOW));

const RULES = {
  always: {
    "what is saved opens as the same level": (world) =>
      isDeepStrictEqual(readLevel(program.toSave(world)), E.right(world.level)),
  },
  everyStep: {
    "undo always takes back a change": (before, event, after) =>
      after.level === before.level ||
      after.history.length < before.history.length ||
      undo(after).level === before.level,
  },
};

test("no work is ever lost, whatever is clicked or pressed", () => {
  checkProgram(program, { ...RULES, maxEvents: 2000 });
});

test("no work is ever lost, whatever file is opened", () => {
  const files = fc.oneof(fc.constant(OPEN_MEADOW), fc.json().map(load), fc.string().map(load));
  checkProgram(program, {
    ...RULES,
    events: fc.oneof(files, fc.constantFrom(press(" "), press("z"))),
    maxEvents: 300,
  });
});
