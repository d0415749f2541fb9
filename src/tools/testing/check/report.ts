import { countOf } from "../../../messages/counts.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { showValue } from "../../../messages/show-value.ts";
import { differences } from "../../../values/differences.ts";
import { countSteps } from "../../../world/event.ts";
import { literalOf } from "../../../values/literal.ts";
import { showPath } from "../../../values/parts.ts";
import { indent } from "../../../values/print.ts";
import { showAnyEvent, type SharedEvent } from "../../../world/players/event.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import { tidy, traceOfFailure } from "../script.ts";
import type { Case } from "../shrink/shrink.ts";
import { CheckFailure } from "./failure.ts";
import { announce } from "./on-failure.ts";
import { BUILT_IN, type Evidence } from "./violation.ts";

/** A longer play is of no use to a reader, who gets its last step instead. */
const MOST_EVENTS_SHOWN = 200;
const MOST_CHANGES_SHOWN = 8;

/** In characters. */
const LINE_WIDTH = 96;
const LONGEST_WORLD = 16_000;

/** The error that tells a student which property failed, how to see it fail, and what changed. */
export function failureOf<W>(
  caller: string,
  program: AnyProgram<W>,
  found: Case<W, Evidence>,
  notes: readonly string[] = [],
): CheckFailure<W, SharedEvent> {
  const { property, detail, cause, world } = found.proof;
  const steps = countSteps(found.events);
  const when = steps === 0 ? "in the first world" : `after ${countOf(steps, "step")}`;
  const paragraphs = [
    `${caller}: "${property}" fails ${when}.${detail === undefined ? "" : `\n${detail}`}`,
    howToRepeat(program, found),
    whatChanged(found.proof),
    ...notes,
  ];
  const facts = { property, trace: traceOfFailure(program, found), world: world as W };
  const saying = (all: readonly string[]): CheckFailure<W, SharedEvent> =>
    new CheckFailure(
      all.join("\n\n"),
      facts,
      cause === undefined ? {} : { cause: original(cause) },
    );
  return saying([...paragraphs, ...announce(saying(paragraphs), program)]);
}

/** The message already says all that `step` added, and only what the handler threw has its line. */
function original(thrown: unknown): unknown {
  return thrown instanceof BigBangError && thrown.cause instanceof Error ? thrown.cause : thrown;
}

function howToRepeat<W>(
  program: AnyProgram<W>,
  { origin, events, proof }: Case<W, Evidence>,
): string {
  const { lastStep } = proof;
  const before = lastStep && events.length > MOST_EVENTS_SHOWN && worldAsCode(lastStep.before);
  if (lastStep !== undefined && typeof before === "string") {
    const code = failingCode(proof, [lastStep.event], `, { from: ${before} }`);
    return `The failure's trace has all ${events.length} events. To repeat the last step:\n${indent(code)}`;
  }
  const code = failingCode(proof, events, startAsCode(program, origin));
  return `To repeat it:\n${indent(code)}`;
}

/** `simulate` neither draws, sounds nor plays twice, so it takes more than that to show those faults. */
function failingCode(
  { property, question, player, lastStep }: Evidence,
  events: readonly SharedEvent[],
  start: string,
): string {
  const worldAfter = (some: readonly SharedEvent[]): string =>
    `simulate(program, ${eventsAsCode(some)}${start})`;
  const world = worldAfter(events);
  if (property === BUILT_IN.repeats)
    return `const play = () => ${world};\ncheckExpect(play(), play());`;
  if (question === undefined) return `${world};`;
  const whom = player === undefined ? "" : `, ${player}`;
  if (question === "toSound" && lastStep !== undefined) {
    return [
      `const before = ${worldAfter(tidy(events, countSteps(events) - 1))};`,
      `const event = ${showAnyEvent(lastStep.event)};`,
      `program.toSound?.(before, event, step(program, before, event)${whom});`,
    ].join("\n");
  }
  return question === "scene"
    ? `sceneOf(program, ${world}${whom});`
    : `program.${question}?.(${world}${whom});`;
}

function startAsCode<W>(
  program: AnyProgram<W>,
  { seed, from }: Case<W, Evidence>["origin"],
): string {
  if (from === undefined)
    return seed === 0 || program.onStart === undefined ? "" : `, { seed: ${seed} }`;
  return `, { from: ${worldAsCode(from) ?? `failure.trace.from /* ${showValue(from)} */`} }`;
}

function whatChanged({ world, lastStep }: Evidence): string {
  if (lastStep === undefined) return `The world is ${showValue(world)}`;
  const last = `The last step, ${showAnyEvent(lastStep.event)},`;
  const changes: string[] = [];
  for (const { path, actual, expected } of differences(lastStep.before, world)) {
    if (changes.length === MOST_CHANGES_SHOWN)
      return `${last} changed:\n${indent([...changes, "…"].join("\n"))}`;
    changes.push(`${showPath("world", path)}: ${showValue(actual)} → ${showValue(expected)}`);
  }
  if (changes.length === 0) return `${last} began in the world ${showValue(world)}`;
  return `${last} changed:\n${indent(changes.join("\n"))}`;
}

/** A list of events as code, on as many lines as it needs. */
function eventsAsCode(events: readonly SharedEvent[]): string {
  const lines = [""];
  for (const code of events.map(showAnyEvent)) {
    const line = lines.pop() ?? "";
    if (line === "") lines.push(code);
    else if (line.length + code.length < LINE_WIDTH) lines.push(`${line}, ${code}`);
    else lines.push(`${line},`, code);
  }
  return lines.length === 1 ? `[${lines.join("")}]` : `[\n  ${lines.join("\n  ")},\n]`;
}

/** A world as one line of code, unless it is very large or holds an image or an instance. */
function worldAsCode(world: unknown): string | undefined {
  const code = literalOf(world, "value", { mostValues: 2700, deepest: 100, width: Infinity });
  return code !== undefined && code.length <= LONGEST_WORLD ? code : undefined;
}
