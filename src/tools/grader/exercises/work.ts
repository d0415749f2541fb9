// A submission as the exercises' engine meets it. Nothing that its process says is trusted.
import * as v from "valibot";
import { showThrown } from "../../../messages/show-value.ts";
import { showCall } from "../../exercises/remarks.ts";
import { withHooks } from "../../exercises/rewrite.ts";
import type { Definition, ExampleRun, StandIn, Work } from "../../exercises/work.ts";
import { loadCompiler } from "../../node/peers.ts";
import type { CompiledFile } from "../modules/evaluate.ts";
import { gather } from "../modules/gather.ts";
import type { Code } from "../recipe/code.ts";
import type { WorkLender } from "../rubric/exercise-items.ts";
import { Failure } from "../rubric/failure.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { createLink, type Link } from "./link.ts";

const ts = loadCompiler();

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

/** `open` starts a process. Each run has a new one, or a check could count the runs and fail on all but the first. */
export function workLender(code: () => Code, open: () => Sandbox): WorkLender {
  let modules: readonly CompiledFile[] | undefined;
  return async (use) => {
    const hooked = (modules ??= withAllHooks(code()));
    let sandbox: Sandbox | undefined;
    let link = createLink(() => Promise.resolve());

    async function newLink(): Promise<Link> {
      await sandbox?.close();
      sandbox = open();
      return (link = createLink(sandbox.ask));
    }

    const work: Work = {
      definitionOf: async (name) => definitionOf(await newLink(), hooked, name),
      examplesWith: async (name, standIn) => examplesWith(await newLink(), hooked, name, standIn),
      guard: (task) => link.guard(task),
    };
    return use(work).finally(() => sandbox?.close());
  };
}

function withAllHooks({ sources, entry, programFiles, textOf }: Code): readonly CompiledFile[] {
  const files = new Map(sources.files);
  for (const path of programFiles) {
    files.set(path, () => Buffer.from(withHooks(ts, path, textOf(path) ?? "")));
  }
  try {
    return gather({ ...sources, files }, entry);
  } catch (thrown) {
    throw new Failure(showThrown(thrown));
  }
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
  modules: readonly CompiledFile[],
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
    .converse(exampleRun, { kind: "exercise", modules, name, standIn })
    .catch((thrown: unknown) => ({ examples: [], error: showThrown(thrown) }));
  return { ...run, wasWrong };
}
