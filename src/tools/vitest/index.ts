// big-bang-ts/vitest: importing it, in a test or in `setupFiles`, teaches `expect` about images.
import { expect } from "vitest";
import type { Image } from "../../render/index.ts";
import { setWitness } from "../testing/check/witness.ts";
import { leaveFailureFiles } from "./failure-files.ts";
import { imageEquality, toDrawLike } from "./matchers.ts";
import { toMatchImageSnapshot } from "./snapshot.ts";

declare module "vitest" {
  // Declarations merge only if their type parameters are the same as Vitest's.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-unused-vars
  interface Matchers<T = any> {
    /** Passes if the image has the same size and pixels as this one, and says what differs if not. */
    toDrawLike: (expected: Image) => void;
    /** Passes if the image looks as it did when the test first ran. `vitest -u` accepts a new look. */
    toMatchImageSnapshot: () => void;
  }
}

expect.extend({ toDrawLike, toMatchImageSnapshot });
expect.addEqualityTesters([imageEquality]);
setWitness(leaveFailureFiles);
