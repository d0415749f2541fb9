// A function's text, as some of its steps leave it.
import type { Span } from "../syntax.ts";
import type { Frame, Step } from "./recording.ts";

/** Text, or the step whose value stands in place of some. */
export type Piece = string | Step;

/** Gives any part of the text as it stands after these steps. */
export function rewrite(
  { outline, routine }: Frame,
  steps: readonly Step[],
): (span: Span) => Piece[] {
  const { text } = outline;
  const hidden = new Set<number>();
  const values = new Map<number, Step>();
  const lineStart = (at: number): number => text.lastIndexOf("\n", at - 1) + 1;
  const indentAt = (at: number): number => text.slice(lineStart(at)).search(/[^ \t]|$/);

  function hide(from: number, to: number): void {
    for (let at = from; at < to; at += 1) {
      hidden.add(at);
      values.delete(at);
    }
  }

  function moveLeft({ from, to }: Span, columns: number): void {
    for (let at = from, left = 0; at < to; at += 1) {
      if (text[at] === "\n") left = columns;
      else if (text[at] !== " " && text[at] !== "\t") left = 0;
      else if (left > 0 && !hidden.has(at)) {
        hidden.add(at);
        left -= 1;
      }
    }
  }

  function leave(span: Span, kept: Span | undefined): void {
    if (kept === undefined) {
      hide(span.from, span.to);
      return;
    }
    hide(span.from, kept.from);
    hide(kept.to, span.to);
    moveLeft(kept, indentAt(kept.from) - indentAt(span.from));
  }

  function hideEmptiedLines(): void {
    let [start, isEmpty, hadCode] = [routine.from, true, false];
    for (let at = start; at < routine.to; at = values.get(at)?.span.to ?? at + 1) {
      if (/\S/.test(text.charAt(at)))
        [isEmpty, hadCode] = [isEmpty && hidden.has(at) && !values.has(at), true];
      if (text[at] !== "\n" || hidden.has(at)) continue;
      if (isEmpty && hadCode) hide(start, at + 1);
      [start, isEmpty, hadCode] = [at + 1, true, false];
    }
  }

  moveLeft(routine, indentAt(routine.from));
  for (const step of stillInForce(steps)) {
    if (step.change.kind === "value") values.set(step.span.from, step);
    if (step.change.kind === "choice") leave(step.span, step.change.kept);
  }
  hideEmptiedLines();

  return ({ from, to }) => {
    const pieces: Piece[] = [];
    let plain = "";
    for (let at = from; at < to;) {
      const step = values.get(at);
      if (step === undefined && !hidden.has(at)) plain += text.charAt(at);
      if (step !== undefined) {
        const [open, close] = needsBrackets(step, text) ? "()" : "";
        pieces.push(plain + (step.label ?? "") + (open ?? ""), step);
        plain = close ?? "";
      }
      at = step?.span.to ?? at + 1;
    }
    return [...pieces, plain].filter((piece) => piece !== "");
  };
}

/** A new turn of a loop undoes what the last did to its text. */
function stillInForce(steps: readonly Step[]): readonly Step[] {
  let kept: Step[] = [];
  for (const step of steps) {
    const { span, change } = step;
    if (change.kind !== "turn" && change.kind !== "leap") kept.push(step);
    else kept = kept.filter((it) => it.span.from < span.from || it.span.to > span.to);
  }
  return kept;
}

/** `-x` and `x ** 2` must not turn into `--3` and `-3 ** 2`. */
function needsBrackets({ span, change }: Step, text: string): boolean {
  if (change.kind !== "value" || typeof change.value !== "number" || change.value >= 0)
    return false;
  return text[span.from - 1] === "-" || /^\s*(\*\*|\.)/.test(text.slice(span.to, span.to + 4));
}
