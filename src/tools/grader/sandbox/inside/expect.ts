// Vitest's `expect`, put together from its own matchers.
import * as matchers from "@vitest/expect";
import { getCurrentTest, type Test } from "@vitest/runner";
import { BigBangError } from "../../../../messages/errors.ts";
import { isImage, sameImage } from "../../../../render/index.ts";
import { UNSUPPORTED } from "../protocol.ts";

const { chai } = matchers;

/** These read or write files, which a submission may not. */
const SNAPSHOT_MATCHERS = [
  ...["toMatchSnapshot", "toMatchInlineSnapshot", "toMatchFileSnapshot", "toMatchImageSnapshot"],
  ...["toThrowErrorMatchingSnapshot", "toThrowErrorMatchingInlineSnapshot"],
];

/** The running test's assertions so far, and how many it has said that it makes. */
let count: { made: number; promised?: number | "some" } = { made: 0 };

export function unsupported(feature: string): () => never {
  return () => {
    throw new BigBangError(`${UNSUPPORTED} ${feature}.`);
  };
}

export function startCounting(): void {
  count = { made: 0 };
}

/** Throws unless the test made as many assertions as it said. */
export function endCounting(): void {
  const { made, promised = made } = count;
  if (promised === "some" ? made > 0 : made === promised) return;
  throw new BigBangError(`The test was to make ${promised} assertions, and made ${made}.`);
}

function assertionOn(value: unknown, message?: string): object {
  count.made += 1;
  const assertion = chai.expect(value, message);
  const test: Test | undefined = getCurrentTest();
  if (test !== undefined) chai.util.flag(assertion, "vitest-test", test);
  return assertion;
}

function createExpect(): object {
  const expect = (value: unknown, message?: string): object => assertionOn(value, message);
  Reflect.set(globalThis, matchers.GLOBAL_EXPECT, expect);
  const { JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers } = matchers;
  chai.use(JestExtend).use(JestChaiExpect).use(ChaiStyleAssertions).use(JestAsymmetricMatchers);
  matchers.addCustomEqualityTesters([
    (a, b) => (isImage(a) && isImage(b) ? sameImage(a, b) : undefined),
  ]);
  const toDrawLike = (actual: unknown, expected: unknown): unknown => ({
    pass: isImage(actual) && isImage(expected) && sameImage(actual, expected),
    message: () => "the images are not as expected",
  });
  const extend = (more: unknown): unknown =>
    (chai.expect as unknown as { extend: (...args: unknown[]) => unknown }).extend(expect, more);
  Object.assign(expect, chai.expect, Reflect.get(globalThis, matchers.ASYMMETRIC_MATCHERS_OBJECT));
  extend({ ...matchers.customMatchers, toDrawLike });
  extend(Object.fromEntries(SNAPSHOT_MATCHERS.map((name) => [name, unsupported(name)])));
  return Object.assign(expect, {
    extend,
    soft: expect,
    assert: chai.assert,
    addEqualityTesters: matchers.addCustomEqualityTesters,
    assertions: (promised: number) => void (count.promised = promised),
    hasAssertions: () => void (count.promised ??= "some"),
    unreachable: (message = "This line was not to be reached.") => chai.assert.fail(message),
    ...Object.fromEntries(
      ["poll", "getState", "setState", "addSnapshotSerializer"].map((name) => [
        name,
        unsupported(`expect.${name}`),
      ]),
    ),
  });
}

export const expect = createExpect();
