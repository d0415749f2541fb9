// What passes between the stepper in the sandbox and its dialog in the page.
import type { Snapshot } from "../runner/snapshot.ts";
import type { Place } from "../work/project.ts";
import type { Outline } from "./syntax.ts";

/** What to step through. */
export type Subject =
  | { readonly kind: "check"; readonly id: number }
  | { readonly kind: "line"; readonly outline: Outline }
  /** The step that the debugger has on show. */
  | { readonly kind: "event" };

export type Move =
  | { readonly kind: "next" | "back" | "over" | "out" | "start" | "end" | "error" }
  | { readonly kind: "into"; readonly call: number }
  | { readonly kind: "up"; readonly depth: number };

/** Each is answered with a view. The files' outlines are sent only once. */
export type StepperOrder =
  | { readonly kind: "open"; readonly subject: Subject; readonly outlines: readonly Outline[] }
  | Move;

/** A value: its text, its picture, or its parts, which can be folded. */
export type Shape = string | Snapshot | ShapeGroup;

export interface ShapeGroup {
  readonly open: string;
  readonly items: readonly (readonly Shape[])[];
  readonly close: string;
}

/** The student's text, with values in place of some of it. */
export type Code = readonly (string | { readonly value: Shape; readonly isNew?: boolean })[];

/** A call in a few words, and the number by which a move names it. */
export interface Link {
  readonly text: string;
  readonly index: number;
}

export interface View {
  /** The calls that led here, outermost first, without the middle of a long way. */
  readonly trail: readonly Link[];
  readonly place: Place | undefined;
  readonly names: readonly (readonly [name: string, value: Shape])[];
  /** The middle part is what the next step works on. */
  readonly code: readonly [before: Code, focus: Code, after: Code];
  /** That step, or how the call ended, as a sentence. */
  readonly sentence: readonly ({ readonly words: string } | { readonly code: Code })[];
  readonly isError: boolean;
  /** The student's functions that a library calls in that step. */
  readonly calls: readonly Link[];
  readonly notes: readonly string[];
  readonly step: number;
  readonly steps: number;
  readonly can: Readonly<Record<"next" | "back" | "into" | "out" | "error", boolean>>;
}

export type StepperAnswer = View | { readonly refusal: string };
