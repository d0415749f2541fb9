// What a student's tests import as "vitest": Vitest's own runner, matchers and spies. The rest of
// it needs workers, files or a server, which a submission may not have, and says so if it is used.
import { chai } from "@vitest/expect";
import * as runner from "@vitest/runner";
import * as spies from "@vitest/spy";
import type { Exports } from "../../../project/runner.ts";
import { expect, unsupported } from "./expect.ts";

const ignore = (): void => undefined;

/** Assertions about types do nothing when they run, however they are chained. */
const aboutTypes: unknown = new Proxy(ignore, {
  get: (_, name) => (name === "then" ? undefined : aboutTypes),
  apply: () => aboutTypes,
});

const vi = new Proxy<Exports>(
  { ...spies, mocked: (value: unknown) => value, setConfig: ignore, useRealTimers: ignore },
  { get: (own, name: string) => own[name] ?? unsupported(`vi.${name}`) },
);

export const vitest: Exports = {
  ...runner,
  ...{ expect, vi, vitest: vi, chai, assert: chai.assert, should: chai.should },
  ...{ expectTypeOf: aboutTypes, assertType: ignore },
  ...Object.fromEntries(["bench", "inject", "createExpect"].map((it) => [it, unsupported(it)])),
};
