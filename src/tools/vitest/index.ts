// big-bang-ts/vitest: importing it, in a test or in `setupFiles`, teaches `expect` about images.
import { expect } from "vitest";
import type { Image } from "../../render/index.ts";
import { onFailure } from "../testing/check/on-failure.ts";
import { leaveFailureFiles } from "./failure-files.ts";
import { imageEquality, toDrawLike } from "./matchers.ts";
import { toMatchImageSnapshot } from "./snapshot.ts";

declare module "vitest" {
  // Its type parameters differ between versions of Vitest, and leaving them out suits all.
  interface Matchers {
    /** Passes if the image has the same size and pixels as this one, and says what differs if not. */
    toDrawLike: (expected: Image) => void;
    /** Passes if the image looks as it did when the test first ran. `vitest -u` accepts a new look. */
    toMatchImageSnapshot: () => void;
  }
}

expect.extend({ toDrawLike, toMatchImageSnapshot });
expect.addEqualityTesters([imageEquality]);
onFailure(leaveFailureFiles);
