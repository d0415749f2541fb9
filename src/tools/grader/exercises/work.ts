// A submission as the exercises' engine meets it. Nothing that its process says is trusted.
import * as v from "valibot";
import { showThrown } from "../../../messages/show-value.ts";
import { showCall } from "../../exercises/remarks.ts";
import type { Definition, ExampleRun, StandIn, Work } from "../../exercises/work.ts";
import type { CompiledFile } from "../modules/evaluate.ts";
import type { Code } from "../recipe/code.ts";
import type { WorkLender } from "../rubric/exercise-items.ts";
import { Failure } from "../rubric/failure.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { hookedProgram, hookedWithTests } from "./hooked.ts";
import { createLink, type Link } from "./link.ts";

const anything = v.optional(v.unknown(), () => undefined);

const error = v.optional(v.string());

const definition = v.variant("kind", [
  v.object({ kind: v.literal("missing"), names: v.array(v.string()), error }),
  v.object({ kind: v.literal("constant"), value: anything, error }),
  v.object({ kind: v.literal("function"), isStub: v.boolean(), value: v.function(), error }),
]);

const failure = v.object({
  message: v.string(),
  isRefused: v.boolean(),
  sides: v.optional(v.object({ actual: anything, expected: anything })),
  args: v.optional(v.array(v.unknown())),
});

const exampleRun = v.object({
  examples: v.array(v.object({ file: v.string(), line: v.number(), failure: v.optional(failure) })),
  error,
});

/** The code in which examples are looked for. */
interface Examples {
  readonly modules: readonly CompiledFile[];
  readonly hasTests: boolean;
}

/** `open` starts a process. Each run has a new one, or a check could count the runs and fail on all but the first. */
export function workLender(
  code: () => Code,
  testPackages: readonly string[],
  open: () => Sandbox,
): WorkLender {
  let modules: readonly CompiledFile[] | undefined;
  return async (use) => {
    const hooked = (modules ??= hookedProgram(code()));
    let sandbox: Sandbox | undefined;
    let link = createLink(() => Promise.resolve());

    async function newLink(): Promise<Link> {
      await sandbox?.close();
      sandbox = open();
      return (link = createLink(sandbox.ask));
    }

    /** Whether test files count is settled by the first run, which has the solution in it. */
    let settled: Examples | undefined;

    async function examples(name: string, standIn: StandIn): Promise<ExampleRun> {
      if (settled === undefined) {
        const withTests = hookedWithTests(code(), name, testPackages);
        if (withTests !== undefined) {
          settled = { modules: withTests, hasTests: true };
          const run = await examplesWith(await newLink(), settled, name, standIn);
          if (run.error === undefined) return run;
        }
        // Tests that bring the run down must not cost the examples in the program.
        settled = { modules: hooked, hasTests: false };
      }
      return examplesWith(await newLink(), settled, name, standIn);
    }

    const work: Work = {
      definitionOf: async (name) => definitionOf(await newLink(), hooked, name),
      examplesWith: examples,
      guard: (task) => link.guard(task),
    };
    return use(work).finally(() => sandbox?.close());
  };
}

async function definitionOf(
  link: Link,
  modules: readonly CompiledFile[],
  name: string,
): Promise<Definition> {
  try {
    const found = await link.converse(definition, { kind: "exercise", modules, name });
    if (found.kind !== "function") return found;
    return { ...found, call: (args) => link.apply(found.value, args) };
  } catch (thrown) {
    return { kind: "missing", names: [], error: showThrown(thrown) };
  }
}

async function examplesWith(
  link: Link,
  examples: Examples,
  name: string,
  answer: StandIn,
): Promise<ExampleRun> {
  let wasWrong = false;
  const standIn = link.lend(async (args) => {
    const { outcome, isWrong } = await link
      .guard(() => answer(args))
      .catch(() => {
        throw new Failure(`${showCall(name, args)} takes too long. Try a smaller example.`);
      });
    wasWrong ||= isWrong;
    return outcome;
  });
  const run = await link
    .converse(exampleRun, { kind: "exercise", ...examples, name, standIn })
    .catch((thrown: unknown) => ({ examples: [], error: showThrown(thrown) }));
  return { ...run, wasWrong };
}
