import type { Coverage } from "../../src/tools/coverage/measure.ts";
import type { Command } from "../../src/tools/debugger/protocol.ts";
import type { packReport } from "../../src/tools/debugger/pack-report.ts";
import type { ExerciseNews, ExerciseOrder } from "../exercises/protocol.ts";
import type { Module } from "../language/protocol.ts";
import type { StepperAnswer, StepperOrder } from "../stepper/protocol.ts";
import type { Place } from "../work/project.ts";
import type { Playable, Runnable, Shown } from "./message-parts.ts";
import type { Snapshot } from "./snapshot.ts";

export type { Playable, Runnable, Shown, Snapshot };

/** A place in a play, with its trace as the text of a file. */
export interface Play {
  readonly trace: string;
  readonly step: number;
  readonly isPlaying: boolean;
}

/** From the page to the sandbox. A sandbox is told to run once, and is then thrown away. */
export type Order =
  | ({
      readonly kind: "run";
      /** Only for its definitions? */ readonly isQuiet: boolean;
      /** To go through, in place of a new game. */ readonly play?: Play;
    } & Runnable)
  | ExerciseOrder
  | { readonly kind: "finish" }
  | { readonly kind: "evaluate"; readonly module: Module }
  | { readonly kind: "debug"; readonly failure: number }
  | { readonly kind: "command"; readonly game: number; readonly command: Command }
  | { readonly kind: "stepper"; readonly order: StepperOrder }
  | { readonly kind: "ping" };

/** From the sandbox to the page, which shows all of it as text, pixels or sound, and trusts none of it. */
export type News =
  | { readonly kind: "alive" }
  | { readonly kind: "obeyed" }
  | { readonly kind: "searching" }
  | { readonly kind: "looping"; readonly place: Place }
  | Line
  | { readonly kind: "skipped"; readonly count: number }
  | Check
  | Tally
  | { readonly kind: "unchecked"; readonly file: string }
  | { readonly kind: "coverage"; readonly coverage: Coverage }
  | { readonly kind: "finished"; readonly play: Play | undefined }
  | { readonly kind: "stepper"; readonly answer: StepperAnswer }
  | ExerciseNews
  | { readonly kind: "ran" }
  | { readonly kind: "game"; readonly game: number; readonly wantsKeys: boolean }
  | { readonly kind: "report"; readonly report: ReturnType<typeof packReport> };

export type Post = (news: News) => void;

export interface Line {
  readonly kind: "value" | "log" | "error";
  readonly shown: Shown;
  readonly place?: Place;
  /** The handler that an error blames, when no line of it was running. */
  readonly handler?: string;
}

export interface Check {
  readonly kind: "check";
  readonly hasPassed: boolean;
  readonly place: Place | undefined;
  readonly message: string;
  readonly actual?: Shown;
  readonly expected?: Shown;
  /** Where the error that stopped it arose, if that is another line. */
  readonly origin?: Place;
  /** What to send back with "debug", if there is a play to look at. */
  readonly failure?: number;
  /** The id by which the stepper knows it, if it can be stepped through. */
  readonly steps?: number;
}

/** Counts every check, also those that were too many to list. */
export interface Tally {
  readonly kind: "tally";
  readonly passed: number;
  readonly failed: number;
}
