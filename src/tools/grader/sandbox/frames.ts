// Frames, as a rubric sees them, over a process that only answers questions.
import * as v from "valibot";
import type { Box } from "../../../math/box.ts";
import { expectEvent, singleSteps, type WorldEvent } from "../../../world/event.ts";
import { reach } from "../reach/reach.ts";
import { Failure } from "../rubric/failure.ts";
import type { Frame, PaintedShape } from "../rubric/frame.ts";
import type { Submission } from "../rubric/item.ts";
import type { Connection, PlayedFrame } from "./played-frame.ts";
import { readAnswer } from "./protocol.ts";
import * as protocol from "./protocol.ts";

/** For each crash, the steps after its frame that bring it about. */
export const stepsToCrash = new WeakMap<Failure, readonly WorldEvent[]>();

const STEPS_PER_QUESTION = 200;
const NOTHING: readonly Box[] = Object.freeze([]);

/** The submission at the other end of a connection. */
export function submissionOn(connection: Connection): Submission {
  return {
    async start(opening = {}) {
      const answer = await connection.ask({ kind: "start", opening });
      const { world, change, ...canvas } = readAnswer(protocol.started, answer);
      const blank = { ...canvas, connection, opening, tick: 0, texts: [], labels: new Map() };
      const first = frameAfter(blank, undefined, undefined, change);
      first.kept = { generation: connection.generation(), world };
      return first;
    },
    async call(name, ...args) {
      return readAnswer(protocol.returned, await connection.ask({ kind: "call", name, args }))
        .value;
    },
  };
}

/** The scene of a frame, as the text of an SVG file that is not to be trusted. */
export async function pictureOf(frame: PlayedFrame): Promise<string> {
  const at = await worldRefOf(frame);
  return readAnswer(v.string(), await frame.connection.ask({ kind: "picture", at }));
}

/** Every step from the start of a play to this frame. */
export function stepsTo(frame: PlayedFrame): readonly WorldEvent[] {
  return stepsSince(frame, () => false)[1];
}

type Inherited = Pick<
  PlayedFrame,
  | "connection"
  | "opening"
  | "input"
  | "width"
  | "height"
  | "ticksPerSecond"
  | "tick"
  | "texts"
  | "labels"
>;

function frameAfter(
  before: Inherited,
  previous: PlayedFrame | undefined,
  step: WorldEvent | undefined,
  change: protocol.SceneChange,
): PlayedFrame {
  const changed = change.labels.length === 0 ? undefined : new Map(before.labels);
  for (const [name, numbers] of change.labels) changed?.set(name, boxesIn(numbers));
  return {
    connection: before.connection,
    opening: before.opening,
    input: before.input,
    width: before.width,
    height: before.height,
    ticksPerSecond: before.ticksPerSecond,
    tick: before.tick + (step?.kind === "tick" ? 1 : 0),
    isStopped: change.isStopped ?? false,
    texts: change.texts ?? before.texts,
    previous,
    step,
    labels: changed ?? before.labels,
    covered: change.covered,
    kept: undefined,
    labeled,
    find,
    play,
    after,
    reach,
    shapesIn,
  };
}

function boxesIn(numbers: readonly number[]): readonly Box[] {
  // A list that grows by `push` keeps room for seventeen, and most frames have one new box.
  const boxes = new Array<Box>(Math.floor(numbers.length / 4));
  for (let index = 0; index < boxes.length; index += 1) {
    const [left = 0, top = 0, width = 0, height = 0] = numbers.slice(4 * index, 4 * index + 4);
    boxes[index] = { left, top, width, height };
  }
  return boxes;
}

function labeled(this: PlayedFrame, name: string): readonly Box[] {
  return this.labels.get(name) ?? NOTHING;
}

function find(this: PlayedFrame, name: string): Box {
  const box =
    this.labeled(name)[0] ?? boxesIn(this.covered?.find(([each]) => each === name)?.[1] ?? [])[0];
  if (box !== undefined) return box;
  const advice = `Draw that part as label("${name}", image).`;
  throw new Failure(`The scene is missing the label "${name}". ${advice}`, this);
}

async function play(
  this: PlayedFrame,
  events: readonly WorldEvent[],
): Promise<readonly PlayedFrame[]> {
  const steps = [...singleSteps(events.map((event) => expectEvent("play", event)))];
  const frames: PlayedFrame[] = [];
  for (let done = 0; done < steps.length; done += STEPS_PER_QUESTION) {
    const from = frames.at(-1) ?? this;
    if (from.isStopped) break;
    frames.push(...(await advance(from, steps.slice(done, done + STEPS_PER_QUESTION))));
  }
  return frames;
}

async function after(this: PlayedFrame, events: readonly WorldEvent[]): Promise<Frame> {
  return (await this.play(events)).at(-1) ?? this;
}

async function shapesIn(this: PlayedFrame, box: Box): Promise<readonly PaintedShape[]> {
  const at = await worldRefOf(this);
  return readAnswer(protocol.shapes, await this.connection.ask({ kind: "shapes", at, box }));
}

async function advance(
  from: PlayedFrame,
  steps: readonly WorldEvent[],
): Promise<readonly PlayedFrame[]> {
  const { world, changes, crash } = await from.connection
    .ask({ kind: "play", from: await worldRefOf(from), steps })
    .then((answer) => readAnswer(protocol.played, answer))
    .catch((thrown: unknown) => {
      throw thrown instanceof Failure ? crashAt(from, steps, thrown.message) : thrown;
    });
  let last = from;
  const frames = changes
    .slice(0, steps.length)
    .map((change, index) => (last = frameAfter(last, last, steps[index], change)));
  if (crash !== undefined)
    throw crashAt(last, steps.slice(frames.length, frames.length + 1), crash);
  if (frames.length < steps.length && !last.isStopped) throw new Failure(protocol.BAD_ANSWER);
  last.kept = { generation: from.connection.generation(), world };
  return frames;
}

function crashAt(frame: PlayedFrame, steps: readonly WorldEvent[], message: string): Failure {
  const failure = new Failure(message, frame);
  stepsToCrash.set(failure, steps);
  return failure;
}

/** Finds the nearest world that the process keeps. A new process has to play the game again. */
async function worldRefOf(frame: PlayedFrame): Promise<protocol.WorldRef> {
  const { connection, opening } = frame;
  const [base, steps] = stepsSince(
    frame,
    ({ kept }) => kept?.generation === connection.generation(),
  );
  if (base.kept?.generation === connection.generation()) return { world: base.kept.world, steps };
  const { world } = readAnswer(protocol.started, await connection.ask({ kind: "start", opening }));
  base.kept = { generation: connection.generation(), world };
  return { world, steps };
}

/** The latest frame that is a base, or else the first, and the steps from there to this one. */
function stepsSince(
  frame: PlayedFrame,
  isBase: (frame: PlayedFrame) => boolean,
): [PlayedFrame, WorldEvent[]] {
  const steps: WorldEvent[] = [];
  let base = frame;
  while (!isBase(base) && base.previous !== undefined && base.step !== undefined) {
    steps.push(base.step);
    base = base.previous;
  }
  return [base, steps.reverse()];
}
