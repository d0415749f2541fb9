import type { Remark } from "../../src/tools/exercises/remarks.ts";
import type { Runnable, Shown } from "../runner/message-parts.ts";

/** A lesson's exercises, as the build puts them in the page. */
export interface BundledExercises {
  readonly names: readonly string[];
  /** A CommonJS module, which requires only the packages that a student's program may. */
  readonly script: string;
}

/** Has a sandbox of its own answer these exercises in turn. The modules have the engine's hooks. */
export interface ExerciseOrder extends Runnable, BundledExercises {
  readonly kind: "exercises";
}

export type ExerciseNews = Trying | { readonly kind: "answer"; readonly answer: Answer };

/** Whose code is about to run, so that the page knows whom to blame if it never ends. */
export interface Trying {
  readonly kind: "trying";
  readonly party: "student" | "solution" | "example";
  /** Left out while the program as a whole runs. */
  readonly call?: string;
}

export interface Answer {
  readonly name: string;
  /** "unknown" says nothing of the student's work, so what was done stays done. */
  readonly verdict: "done" | "unfinished" | "unknown";
  readonly remarks: readonly ShownRemark[];
  /** The call that went wrong, as code, and a check that says what it should give. */
  readonly call?: string | undefined;
  readonly check?: Pasteable | undefined;
}

export interface Pasteable {
  readonly code: string;
  /** The names that it needs from the library. */
  readonly imports: readonly string[];
}

export interface ShownRemark extends Pick<Remark, "tone" | "place" | "advice"> {
  readonly words: readonly (string | { readonly code: Shown })[];
  readonly sides?: readonly (readonly [heading: string, value: Shown])[] | undefined;
}
