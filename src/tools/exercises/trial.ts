// One hidden run of a student's program, seen from inside: the hooks that rewrite.ts makes it call.
import { BigBangError } from "../../messages/errors.ts";
import { showThrown } from "../../messages/show-value.ts";
import { isEqual } from "../../values/differences.ts";
import type { Args, Outcome, Place } from "./outcome.ts";
import type { Definition, Example, ExampleFailure } from "./work.ts";

/** The global name by which a rewritten file knows its hooks. */
export const HOOKS = "$exercise";

/** Runs the rewritten program from its start. */
export type Load = () => Promise<unknown>;

type Callable = (...args: Args) => unknown;

/** Where a check is, which kind it is, and the names in it. */
interface Site extends Place {
  readonly check: string;
  readonly uses: readonly string[];
}

interface Hooks {
  /** Is given each top-level definition, and gives what the program is to have in its place. */
  readonly define: (name: string, isStub: boolean, value: unknown) => unknown;
  readonly check: (site: Site, check: Callable, args: () => Args) => void;
}

interface Call {
  readonly args: Args;
  readonly outcome: Outcome;
}

/** A definition as it is found, before a tool has chosen how to call it. */
export type Found =
  | Exclude<Definition, { kind: "function" }>
  | (Omit<Extract<Definition, { kind: "function" }>, "call"> & { readonly value: Callable });

/** Runs the program without its checks, and gives what it defines under a name. */
export async function findDefinition(load: Load, wanted: string): Promise<Found> {
  const defined = new Map<string, { readonly isStub: boolean; readonly value: unknown }>();
  const error = await run(load, {
    define(name, isStub, value) {
      defined.set(name, { isStub, value });
      return value;
    },
    check: () => undefined,
  });
  const found = defined.get(wanted);
  if (found === undefined) return { kind: "missing", names: [...defined.keys()], error };
  const { isStub, value } = found;
  if (typeof value !== "function") return { kind: "constant", value, error };
  return { kind: "function", isStub, value: value as Callable, error };
}

/** Runs the program with a stand-in for one function, and with only the checks that name that one. */
export async function runExamples(
  load: Load,
  wanted: string,
  standIn: (args: Args) => Outcome,
): Promise<{ readonly examples: readonly Example[]; readonly error: string | undefined }> {
  const examples: Example[] = [];
  let latest: Call | undefined;

  function replacement(...given: Args): unknown {
    latest = { args: given, outcome: standIn(given) };
    if (latest.outcome.kind === "value") return latest.outcome.value;
    throw new BigBangError(latest.outcome.message);
  }

  /** A check that ends without a call is no example. One that an error keeps from it is a wrong one. */
  function exampleOf(site: Site, check: Callable, args: () => Args): Example | undefined {
    const [place, before] = [{ file: site.file, line: site.line }, latest];
    let values: Args | undefined;
    try {
      values = args();
      // Its own message would be slow to word for images, and the two sides say as much.
      if (site.check !== "checkExpect") check(...values);
      else if (!isEqual(values[0], values[1])) throw new BigBangError("The values differ.");
      return latest === before ? undefined : place;
    } catch (thrown) {
      const hasCalled = latest !== before;
      if (!hasCalled && values !== undefined) return undefined;
      const [actual, expected] = values ?? [];
      const compares = values !== undefined && ["checkExpect", "checkWithin"].includes(site.check);
      const isDirect = latest?.outcome.kind === "value" && Object.is(latest.outcome.value, actual);
      const failure: ExampleFailure = {
        message: showThrown(thrown),
        isRefused: hasCalled && values === undefined && latest?.outcome.kind !== "value",
        sides: compares ? { actual, expected } : undefined,
        args: compares && isDirect ? latest?.args : undefined,
      };
      return { ...place, failure };
    }
  }

  const error = await run(load, {
    define: (name, _, value) => (name === wanted ? replacement : value),
    check(site, check, args) {
      const example = site.uses.includes(wanted) ? exampleOf(site, check, args) : undefined;
      if (example !== undefined) examples.push(example);
    },
  });
  return { examples, error };
}

/** Gives the words of the error that stopped the program, if one did. */
function run(load: Load, hooks: Hooks): Promise<string | undefined> {
  Object.assign(globalThis, { [HOOKS]: hooks });
  return load().then(() => undefined, showThrown);
}
