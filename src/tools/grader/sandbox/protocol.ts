// What the grader asks a submission's process, a line of JSON at a time, and what it may answer.
// No answer is a mark, and every answer is checked, since the student's code shares that process.
import * as v from "valibot";
import type { WorldEvent } from "../../../world/event.ts";
import type { CoverageMap } from "../../coverage/map.ts";
import type { CompiledFile } from "../modules/evaluate.ts";
import { Failure } from "../rubric/failure.ts";
import type { StartOptions } from "../rubric/item.ts";
import type { Box } from "../../../math/box.ts";

/** A moment of a play: a world that the process has kept, and the steps taken since. */
export interface WorldRef {
  readonly world: number;
  readonly steps: readonly WorldEvent[];
}

export type GameRequest =
  | { readonly kind: "start"; readonly opening: StartOptions }
  | { readonly kind: "play"; readonly from: WorldRef; readonly steps: readonly WorldEvent[] }
  | { readonly kind: "shapes"; readonly at: WorldRef; readonly box: Box }
  | { readonly kind: "picture"; readonly at: WorldRef }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly unknown[] };

/** Code with counters, and each file's map. The code finds its counters under the global `COVERAGE_HOOKS`. */
export interface CoverRequest {
  readonly kind: "cover";
  readonly modules: readonly CompiledFile[];
  readonly maps: readonly (readonly [file: string, map: CoverageMap])[];
}

export const COVERAGE_HOOKS = "$coverageHooks";

/** Code with an exercise's hooks. It is run for a definition, or with a stand-in for its examples. */
export interface ExerciseRequest {
  readonly kind: "exercise";
  readonly modules: readonly CompiledFile[];
  readonly name: string;
  /** The number by which to ask for a call of it. */
  readonly standIn?: number;
  /** Do the modules hold test files, whose tests are to be run? */
  readonly hasTests?: boolean;
}

/** Calls one of the student's functions, which the process has given a number. */
export interface ApplyRequest {
  readonly kind: "apply";
  readonly callable: number;
  readonly args: string;
}

/** The pictures and sounds that a process may read, by their paths from a folder. */
export interface Assets {
  readonly folder: string;
  readonly paths: readonly string[];
}

/** The first request to a process tells it of its assets. */
export type Request = { readonly assets?: Assets } & (
  | CoverRequest
  | ExerciseRequest
  | ApplyRequest
  | GameRequest
  | {
      readonly kind: "load" | "test";
      readonly modules: readonly CompiledFile[];
      readonly skipsChecks?: boolean;
    }
  /** What a function of the rubric's gave, when the process asked for it to be called. */
  | { readonly kind: "reply"; readonly result: string; readonly error?: string }
);

/** Asks one question. It rejects with a `Failure` if there is no answer. */
export type Ask<R = GameRequest> = (request: R) => Promise<unknown>;

/** A submission ends its own process with this status when it has printed too much. */
export const TOO_MUCH_OUTPUT_STATUS = 97;

/** How the error begins when a test uses a part of Vitest that is not here. */
export const UNSUPPORTED = "The grader cannot run Vitest's";

export const BAD_ANSWER = "The program interfered with the grader, so its answers cannot be read.";

const finite = v.pipe(v.number(), v.finite());

/** A label's boxes are a flat list, four numbers each. */
const labels = v.array(v.tuple([v.string(), v.array(finite)]));

/** How a scene differs from the one before. */
const change = v.object({
  labels,
  texts: v.optional(v.array(v.string())),
  isStopped: v.optional(v.boolean()),
  /** What `toDraw` would have shown, where `lastScene` takes its place. */
  covered: v.optional(labels),
});

export type SceneChange = v.InferOutput<typeof change>;

const refused = v.object({ refusal: v.string() });

/** What a game listens to, which saves a search from trying the rest. */
const input = v.object({ handlers: v.array(v.string()), keyRepeat: v.boolean() });

export type Input = v.InferOutput<typeof input>;

export const started = v.object({
  input,
  world: finite,
  width: finite,
  height: finite,
  ticksPerSecond: v.pipe(finite, v.gtValue(0)),
  change,
});

/** With a `crash`, the step after the last change is the one that failed. */
export const played = v.object({
  world: finite,
  changes: v.array(change),
  crash: v.optional(v.string()),
});

export const shapes = v.array(
  v.object({
    box: v.object({ left: finite, top: finite, width: finite, height: finite }),
    alpha: finite,
    look: v.string(),
  }),
);

export const returned = v.object({ value: v.optional(v.unknown()) });

const error = v.optional(v.string());

/** How a check fared, on all the occasions that it ran. Its file is "" if that is not known. */
const checkResult = v.object({ file: v.string(), line: finite, code: v.string(), error });

export type CheckResult = v.InferOutput<typeof checkResult>;

export const loaded = v.object({
  failedChecks: v.array(checkResult),
  notes: v.array(v.object({ text: v.string(), needsLook: v.boolean() })),
});

/** A test is aside when another is marked `only`. */
export const testRun = v.object({
  tests: v.array(
    v.object({ name: v.string(), error, isSkipped: v.boolean(), isAside: v.boolean() }),
  ),
  checks: v.array(checkResult),
});

export type TestRun = v.InferOutput<typeof testRun>;

const count = v.pipe(finite, v.minValue(0));

export const covered = v.object({
  coverage: v.object({
    total: count,
    reached: count,
    gaps: v.array(
      v.object({
        file: v.string(),
        kind: v.picklist(["function", "branch"]),
        from: count,
        to: count,
        owner: v.string(),
      }),
    ),
  }),
  problems: v.array(v.string()),
});

/** An answer of the expected shape. A refusal, or anything else, is a `Failure`. */
export function readAnswer<T>(schema: v.GenericSchema<unknown, T>, answer: unknown): T {
  if (v.is(refused, answer)) throw new Failure(answer.refusal);
  const parsed = v.safeParse(schema, answer, { abortEarly: true });
  if (!parsed.success) throw new Failure(BAD_ANSWER);
  return parsed.output;
}
