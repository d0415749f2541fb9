// Frames, as a rubric sees them, over a process that only answers questions.
import * as v from "valibot";
import type { Box } from "../../../math/box.ts";
import { expectEvent, singleSteps, type WorldEvent } from "../../../world/event.ts";
import { Failure } from "../rubric/failure.ts";
import type { Frame, PaintedShape } from "../rubric/frame.ts";
import type { Opening, Submission } from "../rubric/item.ts";
import { readAnswer } from "./answer.ts";
import * as protocol from "./protocol.ts";

/** The way to a game's process. A process that has died is replaced by one of a later generation. */
export interface Line {
  readonly ask: protocol.Ask;
  readonly generation: () => number;
}

/** A frame, and how to get back to it. */
export interface Moment extends Frame {
  readonly line: Line;
  readonly opening: Opening;
  readonly previous: Moment | undefined;
  readonly step: WorldEvent | undefined;
  readonly labels: ReadonlyMap<string, readonly Box[]>;
  /** The number under which a process keeps this frame's world, if one does. */
  kept: { readonly generation: number; readonly world: number } | undefined;
}

/** For each crash, the steps after its frame that bring it about. */
export const fatalSteps = new WeakMap<Failure, readonly WorldEvent[]>();

const STEPS_PER_QUESTION = 200;
const NOTHING: readonly Box[] = Object.freeze([]);

/** The submission at the other end of a line. */
export function submissionOn(line: Line): Submission {
  return {
    async start(opening = {}) {
      const answer = await line.ask({ kind: "start", opening });
      const { world, change, ...canvas } = readAnswer(protocol.started, answer);
      const blank = { ...canvas, line, opening, tick: 0, texts: [], labels: new Map() };
      const first = momentAfter(blank, undefined, undefined, change);
      first.kept = { generation: line.generation(), world };
      return first;
    },
    async call(name, ...args) {
      return readAnswer(protocol.returned, await line.ask({ kind: "call", name, args })).value;
    },
  };
}

/** The scene of a frame, as the text of an SVG file that is not to be trusted. */
export async function pictureOf(moment: Moment): Promise<string> {
  const at = await placeOf(moment);
  return readAnswer(v.string(), await moment.line.ask({ kind: "picture", at }));
}

/** Every step from the start of a play to this frame. */
export function stepsTo(moment: Moment): readonly WorldEvent[] {
  return stepsSince(moment, () => false)[1];
}

type Carried = Pick<
  Moment,
  "line" | "opening" | "width" | "height" | "ticksPerSecond" | "tick" | "texts" | "labels"
>;

function momentAfter(
  before: Carried,
  previous: Moment | undefined,
  step: WorldEvent | undefined,
  change: protocol.Change,
): Moment {
  const labels = new Map(before.labels);
  for (const [name, numbers] of change.labels) labels.set(name, boxesIn(numbers));
  return {
    line: before.line,
    opening: before.opening,
    width: before.width,
    height: before.height,
    ticksPerSecond: before.ticksPerSecond,
    tick: before.tick + (step?.kind === "tick" ? 1 : 0),
    isStopped: change.isStopped ?? false,
    texts: change.texts ?? before.texts,
    previous,
    step,
    labels,
    kept: undefined,
    labeled,
    find,
    play,
    after,
    shapesIn,
  };
}

function boxesIn(numbers: readonly number[]): readonly Box[] {
  const boxes: Box[] = [];
  for (let index = 0; index + 3 < numbers.length; index += 4) {
    const [left = 0, top = 0, width = 0, height = 0] = numbers.slice(index, index + 4);
    boxes.push({ left, top, width, height });
  }
  return boxes;
}

function labeled(this: Moment, name: string): readonly Box[] {
  return this.labels.get(name) ?? NOTHING;
}

function find(this: Moment, name: string): Box {
  const [box] = this.labeled(name);
  if (box !== undefined) return box;
  const advice = `Draw that part as label("${name}", image).`;
  throw new Failure(`The scene is missing the label "${name}". ${advice}`, this);
}

async function play(this: Moment, events: readonly WorldEvent[]): Promise<readonly Moment[]> {
  const steps = [...singleSteps(events.map((event) => expectEvent("play", event)))];
  const moments: Moment[] = [];
  for (let done = 0; done < steps.length; done += STEPS_PER_QUESTION) {
    const from = moments.at(-1) ?? this;
    if (from.isStopped) break;
    moments.push(...(await advance(from, steps.slice(done, done + STEPS_PER_QUESTION))));
  }
  return moments;
}

async function after(this: Moment, events: readonly WorldEvent[]): Promise<Frame> {
  return (await this.play(events)).at(-1) ?? this;
}

async function shapesIn(this: Moment, box: Box): Promise<readonly PaintedShape[]> {
  const at = await placeOf(this);
  return readAnswer(protocol.shapes, await this.line.ask({ kind: "shapes", at, box }));
}

async function advance(from: Moment, steps: readonly WorldEvent[]): Promise<readonly Moment[]> {
  const { world, changes, crash } = await from.line
    .ask({ kind: "play", from: await placeOf(from), steps })
    .then((answer) => readAnswer(protocol.played, answer))
    .catch((thrown: unknown) => {
      throw thrown instanceof Failure ? crashAt(from, steps, thrown.message) : thrown;
    });
  let last = from;
  const moments = changes
    .slice(0, steps.length)
    .map((change, index) => (last = momentAfter(last, last, steps[index], change)));
  if (crash !== undefined)
    throw crashAt(last, steps.slice(moments.length, moments.length + 1), crash);
  if (moments.length < steps.length && !last.isStopped) throw new Failure(protocol.GARBLED);
  last.kept = { generation: from.line.generation(), world };
  return moments;
}

function crashAt(frame: Moment, steps: readonly WorldEvent[], message: string): Failure {
  const failure = new Failure(message, frame);
  fatalSteps.set(failure, steps);
  return failure;
}

/** Finds the nearest world that the process keeps. A new process has to play the game again. */
async function placeOf(moment: Moment): Promise<protocol.Place> {
  const { line, opening } = moment;
  const [base, steps] = stepsSince(moment, ({ kept }) => kept?.generation === line.generation());
  if (base.kept?.generation === line.generation()) return { world: base.kept.world, steps };
  const { world } = readAnswer(protocol.started, await line.ask({ kind: "start", opening }));
  base.kept = { generation: line.generation(), world };
  return { world, steps };
}

/** The latest frame that is a base, or else the first, and the steps from there to this one. */
function stepsSince(moment: Moment, isBase: (moment: Moment) => boolean): [Moment, WorldEvent[]] {
  const steps: WorldEvent[] = [];
  let base = moment;
  while (!isBase(base) && base.previous !== undefined && base.step !== undefined) {
    steps.push(base.step);
    base = base.previous;
  }
  return [base, steps.reverse()];
}
