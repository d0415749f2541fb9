// Answers a lesson's exercises in a sandbox where nothing else runs, so no game has to wait for it.
import { findPart } from "../../src/values/parts.ts";
import { codeOf, isSeed, libraryNamesIn, notingLibrary } from "../../src/tools/exercises/code.ts";
import { asksForConstant, compare, type Difference } from "../../src/tools/exercises/compare.ts";
import { tryExamples } from "../../src/tools/exercises/examples.ts";
import type { AnyExercise } from "../../src/tools/exercises/exercise.ts";
import {
  remarkOnDefinition,
  remarkOnExamples,
  type Phrase,
  type Remark,
} from "../../src/tools/exercises/remarks.ts";
import type { Work } from "../../src/tools/exercises/work.ts";
import { lendDocument } from "../../src/tools/project/no-page.ts";
import { asWritten, messageOf } from "../runner/output.ts";
import type { Post, Shown } from "../runner/protocol.ts";
import { show } from "../runner/shown.ts";
import type { Answer, ExerciseOrder, ShownRemark } from "./protocol.ts";
import { exercisesIn } from "./script.ts";
import { workOf } from "./work.ts";

const LONGEST_VALUE = 1000;
const LONGEST_LINE = 120;

/** How far off a number may be, in a check of an answer that is inexact. */
const DELTA = 0.001;

export async function answerExercises(order: ExerciseOrder, post: Post): Promise<void> {
  const exercises = exercisesIn(order.script, { library: notingLibrary() });
  lendDocument(order.modules.map(({ code }) => code).join("\n"));
  for (const exercise of order.names.flatMap((it) => exercises.filter(({ name }) => name === it))) {
    const { name } = exercise;
    const answer = await answerOf(exercise, workOf(order, name, post)).catch(
      (thrown: unknown): Answer => {
        const words = [`${name} could not be tried: ${messageOf(thrown)}`];
        return { name, verdict: "unknown", remarks: [{ tone: "wrong", words }] };
      },
    );
    post({ kind: "answer", answer });
  }
}

async function answerOf(exercise: AnyExercise, work: Work): Promise<Answer> {
  const { name } = exercise;
  const comparison = await compare(exercise, work);
  const last = remarkOnDefinition(exercise, comparison);
  if (["missing", "broken", "stopped"].includes(comparison.kind)) {
    return { name, verdict: "unknown", remarks: [shownRemark(last)] };
  }
  const hasExamples = comparison.kind !== "not a function" && !asksForConstant(exercise);
  const first = hasExamples ? [remarkOnExamples(name, await tryExamples(exercise, work))] : [];
  const verdict = [...first, last].every(({ tone }) => tone === "right") ? "done" : "unfinished";
  if (comparison.kind !== "different" || comparison.isStub) {
    return { name, verdict, remarks: [...first, last].map(shownRemark) };
  }
  // One mistake at a time: a wrong example means that the exercise has been misread.
  if (first[0]?.tone === "wrong") return { name, verdict, remarks: first.map(shownRemark) };
  const remarks = [...first, last].map(shownRemark);
  return { name, verdict, remarks, ...(hasExamples && codeFor(exercise, comparison)) };
}

function codeFor(
  { name, accepts }: AnyExercise,
  { args, expected }: Difference,
): Pick<Answer, "call" | "check"> {
  const [list, answer] = [codeOf(args), codeOf(expected)];
  if (list === undefined) return {};
  const call = `${name}(${list.slice(1, -1)})`;
  const isFraction = (part: unknown): boolean => typeof part === "number" && part % 1 !== 0;
  const isInexact = accepts !== undefined && findPart(expected, isFraction) !== undefined;
  // Where several answers are right, a check of one of them could fail on a right function.
  if (answer === undefined || (accepts !== undefined && !isInexact)) return { call };
  const [check, parts] = isInexact
    ? ["checkWithin", [call, answer, DELTA]]
    : ["checkExpect", [call, answer]];
  const line = `${check}(${parts.join(", ")});`;
  const code = line.length <= LONGEST_LINE ? line : `${check}(\n  ${parts.join(",\n  ")},\n);`;
  return { call, check: { code, imports: libraryNamesIn(code).filter((it) => it !== name) } };
}

function shownRemark({ tone, words, place, sides, advice }: Remark): ShownRemark {
  return {
    tone,
    place,
    words: words.map(shownPiece),
    sides: sides?.map(([heading, value]) => [heading, shownValue(value)]),
    advice: advice && asWritten(advice),
  };
}

function shownPiece(piece: Phrase[number]): ShownRemark["words"][number] {
  if (typeof piece === "string") return asWritten(piece);
  if ("value" in piece) return { code: shownValue(piece.value) };
  const args = piece.args.flatMap((arg, n) => [n > 0 ? ", " : "", ...shownValue(arg)]);
  return { code: [`${piece.name}(`, ...args, ")"] };
}

function shownValue(value: unknown): Shown {
  const isPlainerAsCode = typeof value === "function" || findPart(value, isSeed) !== undefined;
  const code = isPlainerAsCode ? codeOf(value) : undefined;
  try {
    return code === undefined ? show([value], LONGEST_VALUE) : [code];
  } catch {
    return ["(too large to draw)"];
  }
}
