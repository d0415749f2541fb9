// What a block gets when it imports "vitest". A block is run from inside a test, where Vitest
// refuses new tests, so its tests are kept here for the harness to call.
import type * as vitest from "vitest";

export * from "vitest";

export const declaredTests: (() => unknown)[] = [];

function declare(_name, ...rest) {
  declaredTests.push(rest.find((argument) => typeof argument === "function"));
}

declare.each = (rows) => (name, body) => {
  for (const row of rows) declare(name, () => (Array.isArray(row) ? body(...row) : body(row)));
};

export const test = declare as unknown as typeof vitest.test;
export const it = test;
export const describe = ((_name, body) => body()) as unknown as typeof vitest.describe;
