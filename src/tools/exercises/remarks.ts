// What a student is told, in the playground and in a grader's report alike.
import { countOf } from "../../messages/counts.ts";
import { showValue } from "../../messages/show-value.ts";
import { isImage } from "../../render/index.ts";
import { differences } from "../../values/differences.ts";
import { showPath } from "../../values/parts.ts";
import { print, textOf } from "../../values/print.ts";
import { hintFor } from "../../world/check-expect.ts";
import { codeOf, MOST_VALUES } from "./code.ts";
import type { Broken, Comparison, Difference } from "./compare.ts";
import type { ExamplesReport, WrongExample } from "./examples.ts";
import type { AnyExercise } from "./exercise.ts";
import { outcomeOf, type Args, type Mishap, type Place } from "./outcome.ts";

/** Words, with calls and values among them for a page to paint. */
export type Phrase = readonly (
  string | { readonly name: string; readonly args: Args } | { readonly value: unknown }
)[];

export interface Remark {
  /** "next" is a step still to take, and no mistake. */
  readonly tone: "right" | "next" | "wrong";
  readonly words: Phrase;
  readonly place?: Place | undefined;
  /** Values to set side by side, each under a heading. */
  readonly sides?: readonly (readonly [heading: string, value: unknown])[];
  /** A hint, or where the sides differ. */
  readonly advice?: string | undefined;
}

export function remarkOnExamples(name: string, report: ExamplesReport): Remark {
  const { count, wrong, caught, hints, error } = report;
  if (wrong[0] !== undefined) return remarkOnWrong(name, wrong[0], wrong.length - 1);
  if (error !== undefined) {
    const words = `Your examples could not all be tried. With a right ${name} in it, the program stops: ${error}`;
    return { tone: "wrong", words: [words] };
  }
  if (count === 0) {
    const words = `There are no examples yet. Write one: checkExpect(${name}(…), …).`;
    return { tone: "next", words: [words] };
  }
  const total = caught + hints.length;
  const [subject, verb] =
    count === 1 ? ["Your example is", "catches"] : ["Your examples are", "catch"];
  const catching = total === 0 ? "" : `, and ${verb} ${shareOfMistakes(caught, total)}`;
  return {
    tone: hints.length === 0 ? "right" : "next",
    words: [`${subject} right${catching}.`],
    advice: hints[0] && `Hint for your next example: ${hints[0]}`,
  };
}

function shareOfMistakes(caught: number, total: number): string {
  const mistakes = countOf(total, "common mistake");
  if (caught < total || total === 1) return `${caught} of ${mistakes}`;
  return total === 2 ? "both common mistakes" : `all ${mistakes}`;
}

function remarkOnWrong(name: string, example: WrongExample, others: number): Remark {
  const { file, line, failure } = example;
  const { message, isRefused, sides, args } = failure;
  const more = others > 0 ? ` So ${others === 1 ? "does" : "do"} ${others} more.` : "";
  const remark = { tone: "wrong", place: { file, line } } as const;
  const fails = `This example fails even with a right ${name}.${more}`;
  if (sides === undefined) {
    const advice = isRefused
      ? `Are its arguments as the exercise describes them? The solution says: ${message}`
      : message;
    return { ...remark, words: [fails], advice };
  }
  return {
    ...remark,
    words: [fails],
    sides: [
      ["It expects", sides.expected],
      [args === undefined ? "It would get" : "The right answer", sides.actual],
    ],
    advice: contrast(sides.expected, sides.actual),
  };
}

export function remarkOnDefinition(exercise: AnyExercise, comparison: Comparison): Remark {
  const { name } = exercise;
  switch (comparison.kind) {
    case "right": {
      const cases = comparison.cases > 1 ? ` on ${countOf(comparison.cases, "input")}` : "";
      return { tone: "right", words: [`${name} is right${cases}.`] };
    }
    case "different":
      return remarkOnDifference(exercise, comparison);
    case "missing": {
      const { nearest } = comparison;
      const advice = nearest === undefined ? "" : ` There is ${nearest}: is that misspelt?`;
      return { tone: "next", words: [`The program does not define ${name}.${advice}`] };
    }
    case "not a function": {
      const { value } = comparison;
      return { tone: "wrong", words: [`${name} must be a function, and is `, { value }, "."] };
    }
    case "stopped": {
      const words = `${name} cannot be tried, because the program stops: ${comparison.message}`;
      return { tone: "wrong", words: [words] };
    }
    case "broken":
      return {
        tone: "wrong",
        words: ["The exercise has a mistake, which is not yours: ", ...whyBroken(name, comparison)],
        advice: "Tell your instructor.",
      };
  }
}

export function whyBroken(name: string, broken: Broken): Phrase {
  if ("message" in broken) return [`${broken.message}.`];
  const { args, mishap } = broken;
  return ["in its solution, ", { name, args }, ` ${inWords(mishap)}`];
}

function remarkOnDifference({ name, accepts }: AnyExercise, difference: Difference): Remark {
  const { args, outcome, expected, isStub, hint } = difference;
  if (isStub) {
    const words = `${name} is still a stub: it does nothing with its ${args.length === 1 ? "input" : "inputs"}.`;
    return {
      tone: "next",
      words: [words],
      advice: "Its checks may fail until you write its body.",
    };
  }
  const isConstant = args.length === 0;
  const subject = isConstant ? name : { name, args };
  // A constant has only the one answer. A picture of it still leaves the code to be written.
  const isSecret = isConstant && (hint !== undefined || !isImage(expected));
  const heading = accepts ? "A right answer" : "The right answer";
  const right = isSecret ? [] : [[heading, expected] as const];
  if (outcome.kind !== "value") {
    const [words, advice] = [[subject, ` ${inWords(outcome)}`], ADVICE[outcome.kind]];
    return { tone: "wrong", words, place: outcome.place, sides: right, advice };
  }
  const noReturn = outcome.value === undefined && !isConstant;
  return {
    tone: "wrong",
    words: isConstant ? ["Its value is not the right one."] : [subject, " is not right yet."],
    sides: [["Yours", outcome.value], ...right],
    advice: noReturn
      ? "Does every path through it end in a return?"
      : (hint && `Hint: ${hint}`) ||
        (accepts || isSecret ? undefined : contrast(outcome.value, expected)),
  };
}

const ADVICE: Readonly<Partial<Record<Mishap["kind"], string>>> = {
  mutation: "Build a new value, as in { ...record, x: 1 } or [...list, item].",
  recursion: "Does it have a base case, and reach it?",
};

function inWords({ kind, message }: Mishap): string {
  switch (kind) {
    case "error":
      return `stops with an error: ${message}`;
    case "mutation":
      return "tries to change its input, or something else that is frozen.";
    case "recursion":
      return "keeps calling itself without end.";
    case "loop":
    case "halted":
      return `does not finish. ${message}`;
  }
}

/** What `checkExpect` can say of two values that is not plain from seeing them. */
function contrast(yours: unknown, right: unknown): string | undefined {
  const words = outcomeOf(() => firstDifference(yours, right), []); // an image may be too large to compare
  return words.kind === "value" ? (words.value as string).trim() || undefined : undefined;
}

function firstDifference(yours: unknown, right: unknown): string {
  const [first] = differences(yours, right);
  if (first === undefined) return "";
  if (first.path?.accessor === ".randomState") {
    return "The seeds differ. Is yours the one that withRandom gives back, after the same rolls?";
  }
  const [got, wanted] = [showValue(first.actual), showValue(first.expected)];
  const hint = hintFor(first.actual, first.expected);
  if (first.path !== undefined) {
    return `At ${showPath("", first.path)}, yours has ${got} in place of ${wanted}.${hint}`;
  }
  return isImage(yours) && got !== wanted ? `Yours is ${got}, and not ${wanted}.${hint}` : hint;
}

/** A call, in a few words. */
export function showCall(name: string, args: Args): string {
  return `${name}(${args.map(showValue).join(", ")})`;
}

/** A phrase as text alone, in which an image is only its size. */
export function plainly(phrase: Phrase): string {
  const pieces = phrase.map((piece) => {
    if (typeof piece === "string") return piece;
    if ("value" in piece) return inFull(piece.value);
    return `${piece.name}(${piece.args.map(inFull).join(", ")})`;
  });
  return pieces.join("");
}

function inFull(value: unknown): string {
  return codeOf(value) ?? textOf(print(value, { mostValues: MOST_VALUES }).printed, Infinity);
}
