import { expect, test } from "vitest";
import * as jobs from "../../course/lists-and-trees/hidden/jobs.ts";
import * as lists from "../../course/lists-and-trees/hidden/lists.ts";
import * as mobiles from "../../course/lists-and-trees/hidden/mobiles.ts";
import { totalSeconds, weigh } from "../../course/lists-and-trees/practice.ts";
import { audit } from "../../src/tools/exercises/audit.ts";

test.each(Object.entries({ totalSeconds, weigh, ...lists, ...mobiles, ...jobs }))(
  "the solution of %s passes, and each of its faults can be caught",
  async (_, exercise) => expect(await audit(exercise, async (task) => task())).toEqual([]),
);
