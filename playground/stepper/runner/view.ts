// What the dialog shows of the place that a tour has reached.
import { alike } from "../../../src/values/alike.ts";
import { hasParts } from "../../../src/values/parts.ts";
import { messageOf } from "../../runner/output.ts";
import type { Code, Link, View } from "../protocol.ts";
import type { Span } from "../syntax.ts";
import type { Frame, Inside, Outcome, Step } from "./recording.ts";
import { rewrite } from "./rewrite.ts";
import type { Shapes } from "./shapes.ts";
import { culpritIn, type Tour } from "./tour.ts";

/** Of a long trail, the first call is shown, and so many of the last. */
const TRAIL_END = 3;

const MOST_CALLS_LISTED = 200;
const LONGEST_TITLE = 48;

export function viewOf(tour: Tour, shapes: Shapes, notes: readonly string[]): View {
  const { path } = tour;
  const { frame, steps, at } = tour.here();
  const { outline, routine } = frame;
  const step = steps[at];
  const end = hasPassed(frame) ? -1 : undefined; // a check stays on show, since it gives nothing
  const done = frame.steps.slice(0, step === undefined ? end : frame.steps.indexOf(step));
  const rewritten = rewrite(frame, done);
  const codeOf = (span: Span): Code =>
    rewritten(span).map((piece) =>
      typeof piece === "string"
        ? piece
        : {
            value: shapes.whole(piece.change.kind === "value" ? piece.change.value : undefined),
            isNew: piece === steps[at - 1],
          },
    );
  const { from, to } = step?.span ?? { from: routine.to, to: routine.to };
  const focus = codeOf({ from, to });
  const inside = step?.inside;
  const root = path[0]?.frame;
  const line = outline.text.slice(0, step ? from : routine.from).split("\n").length;
  const shown = path.flatMap((_, depth) =>
    depth === 0 || depth >= path.length - TRAIL_END ? [depth] : [],
  );
  const canEnter = inside !== undefined && (inside.calls.length > 0 || inside.reopen !== undefined);
  const isError = (step?.change ?? frame.outcome).kind === "thrown";
  return {
    trail: shown.map((index) => ({ text: titleOf(path[index]?.frame ?? frame, shapes), index })),
    place: outline.line === undefined ? { file: outline.file, line } : undefined,
    names: (step?.names ?? frame.names).map(([name, value]) => [name, shapes.whole(value)]),
    code: [codeOf({ from: routine.from, to: from }), focus, codeOf({ from: to, to: routine.to })],
    sentence: step
      ? sentenceOf(step, focus, shapes)
      : ending([titleOf(frame, shapes)], frame.outcome, shapes),
    isError,
    calls: inside === undefined || inside.isDirect ? [] : linksOf(inside, shapes),
    notes: [...notes, ...(inside ? remarksOn(inside) : [])],
    step: at + 1,
    steps: steps.length + 1,
    can: {
      next: step !== undefined || path.length > 1,
      back: at > 0 || path.length > 1,
      into: canEnter,
      out: path.length > 1,
      error: root !== undefined && hasErrorInside(root) && !(step && isError && !leadsDeeper(step)),
    },
  };
}

function leadsDeeper({ inside }: Step): boolean {
  return inside !== undefined && (inside.reopen !== undefined || culpritIn(inside) >= 0);
}

/** A check that only finds two values to differ has no error to go to. */
function hasErrorInside({ routine, steps, outcome }: Frame): boolean {
  const last = steps.at(-1);
  if (outcome.kind !== "thrown" || last === undefined) return false;
  return leadsDeeper(last) || last.span.from !== routine.from || last.span.to !== routine.to;
}

/** A check gives nothing, which would be a poor way to say that it passes. */
function isCheck([first]: Code): boolean {
  return typeof first === "string" && /^[\w.]*check(Expect|Within|Error|Satisfied)\(/.test(first);
}

function hasPassed({ outline, routine, outcome }: Frame): boolean {
  const text = outline.text.slice(routine.from, routine.to);
  return outcome.kind === "value" && outcome.value === undefined && isCheck([text]);
}

function titleOf({ outline, routine, args }: Frame, { brief }: Shapes): string {
  const source = outline.text.slice(routine.from, routine.to).replace(/\s+/g, " ");
  const short = source.length > LONGEST_TITLE ? `${source.slice(0, LONGEST_TITLE)}…` : source;
  if (routine.body.from === routine.from) return short; // a check, or a line
  const { parts } = routine.parameters;
  const taken = parts.at(-1)?.isRest ? args : args?.slice(0, parts.length);
  return `${routine.name || `(${short})`}(${taken?.map(brief).join(", ") ?? "…"})`;
}

function ending(code: Code, outcome: Outcome, shapes: Shapes): View["sentence"] {
  switch (outcome.kind) {
    case "value":
      return outcome.value === undefined && isCheck(code)
        ? [{ code }, { words: "passes." }]
        : [{ code }, { words: "gives" }, { code: [{ value: shapes.whole(outcome.value) }] }];
    case "thrown":
      return [{ code }, { words: `fails: ${messageOf(outcome.thrown)}` }];
    case "unfinished":
      return [{ code }, { words: "was still going after 2 seconds. Is there an endless loop?" }];
  }
}

function sentenceOf({ change, label }: Step, focus: Code, shapes: Shapes): View["sentence"] {
  switch (change.kind) {
    case "choice":
      return [{ words: change.reason }];
    case "turn":
      return [{ words: "The loop goes round again." }];
    case "leap":
      return [{ words: "There are too many steps to show, so the rest are taken as one." }];
    default:
      if (change.kind !== "value" || !label?.endsWith("= ")) return ending(focus, change, shapes);
      return [
        { code: [label.slice(0, -3)] },
        { words: "becomes" },
        { code: [{ value: shapes.whole(change.value) }] },
      ];
  }
}

function linksOf({ calls }: Inside, shapes: Shapes): readonly Link[] {
  return calls.slice(0, MOST_CALLS_LISTED).map((frame, index) => {
    const { outcome } = frame;
    const title = titleOf(frame, shapes);
    if (outcome.kind !== "value") {
      return { text: `${title} ${outcome.kind === "thrown" ? "fails" : "does not end"}`, index };
    }
    // Folded, one world looks like the next.
    const isSame = hasParts(outcome.value) && alike(outcome.value, frame.args?.[0]);
    return { text: `${title} → ${isSame ? "the same" : shapes.brief(outcome.value)}`, index };
  });
}

function remarksOn({ calls, isCut, reopen }: Inside): readonly string[] {
  if (calls.length > MOST_CALLS_LISTED) return [`The first ${MOST_CALLS_LISTED} calls are listed.`];
  if (!isCut) return [];
  if (calls.length > 0) return ["It makes too many calls to list them all."];
  return reopen === undefined ? ["This call cannot be opened, so it is taken as one step."] : [];
}
