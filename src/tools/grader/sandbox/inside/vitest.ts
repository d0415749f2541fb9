// What a student's tests import as "vitest". Its matchers are Vitest's own; its runner needs
// workers and a server, which a submission may not start, so tests are only listed here.
import { format } from "node:util";
import * as matchers from "@vitest/expect";
import { isImage, sameImage } from "../../../../render/index.ts";

import type { Exports } from "../../../project/runner.ts";

const { chai } = matchers;

type Body = (...args: readonly unknown[]) => unknown;

export interface Test {
  readonly name: string;
  readonly suites: readonly Suite[];
  readonly body: Body;
}

export interface Suite {
  readonly name: string;
  readonly before: Body[];
  readonly after: Body[];
}

/** Filled as the test file loads. */
export const tests: Test[] = [];

let suites: readonly Suite[] = [{ name: "", before: [], after: [] }];

function test(name: string, ...rest: readonly unknown[]): void {
  const body = rest.find((item): item is Body => typeof item === "function");
  if (body !== undefined) tests.push({ name, suites, body });
}

function describe(name: string, body: Body): void {
  const outer = suites;
  suites = [...outer, { name, before: [], after: [] }];
  body();
  suites = outer;
}

/** Adds `each`, `skip` and the like to `test` or `describe`. */
function withVariants(define: (name: string, body: Body) => void): unknown {
  const table = (isSpread: boolean) => (rows: readonly unknown[]) => (name: string, body: Body) => {
    for (const row of rows) {
      const args: readonly unknown[] = Array.isArray(row) ? row : [row];
      const title = format(name, ...args.slice(0, name.match(/%[sdifjo]/g)?.length ?? 0));
      define(title, () => (isSpread ? body(...args) : body(row)));
    }
  };
  const skip = Object.assign(() => undefined, { each: () => () => undefined });
  const same = { only: define, concurrent: define };
  return Object.assign(define, { each: table(true), for: table(false), skip, todo: skip }, same);
}

function createExpect(): unknown {
  const expect = (value: unknown, message?: string): unknown => chai.expect(value, message);
  Reflect.set(globalThis, matchers.GLOBAL_EXPECT, expect);
  chai.use(matchers.JestExtend).use(matchers.JestChaiExpect).use(matchers.JestAsymmetricMatchers);
  matchers.addCustomEqualityTesters([
    (a, b) => (isImage(a) && isImage(b) ? sameImage(a, b) : undefined),
  ]);
  const toDrawLike = (actual: unknown, expected: unknown): unknown => ({
    pass: isImage(actual) && isImage(expected) && sameImage(actual, expected),
    message: () => "the images are not as expected",
  });
  const extend = (more: unknown): unknown =>
    (chai.expect as unknown as { extend: Body }).extend(expect, more);
  Object.assign(expect, chai.expect, Reflect.get(globalThis, matchers.ASYMMETRIC_MATCHERS_OBJECT));
  extend({ toDrawLike });
  return Object.assign(expect, { soft: expect, extend });
}

const once = (body: Body): Body => {
  let result: readonly [unknown] | undefined;
  return () => (result ??= [body()])[0];
};

export const vitest: Exports = {
  test: withVariants(test),
  it: test,
  describe: withVariants(describe),
  suite: describe,
  expect: createExpect(),
  assert: chai.assert,
  beforeAll: (body: Body) => suites.at(-1)?.before.push(once(body)),
  beforeEach: (body: Body) => suites.at(-1)?.before.push(body),
  afterEach: (body: Body) => suites.at(-1)?.after.push(body),
  afterAll: () => undefined,
};
