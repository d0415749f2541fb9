import {
  emptyImage,
  imageHeight,
  imageWidth,
  placeImageAlign,
  rectangle,
} from "../../../render/index.ts";
import type { Image } from "../../../render/index.ts";
import { singleSteps } from "../../../world/event.ts";
import type { Player, SharedEvent } from "../../../world/players/event.ts";
import { isShared, seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { DEFAULT_TICKS_PER_SECOND, type Program } from "../../../world/program.ts";
import { replayedWorlds } from "../../../world/trace/replay.ts";
import { sceneOf } from "../../../world/scene.ts";
import type { AnyTrace } from "../../../world/trace/trace.ts";
import { createEventIndex } from "../../debugger/model/event-index.ts";

/** A world of a film, and when it comes on screen. */
export interface Frame<W> {
  readonly world: W;
  readonly step: number;
  /** In milliseconds from the start. */
  readonly time: number;
}

/** In milliseconds. Browsers slow down a GIF whose frames come much faster. */
const SHORTEST_FRAME = 33;

/** A trace holds no times, so in a program with no clock each event takes this many milliseconds. */
const UNTIMED = { move: 20, release: 0, other: 250 };

/** The program as one player has it. In a game for one, the player has no number. */
interface View<W> {
  readonly own: Program<W>;
  readonly player?: Player;
}

/** The view of each player who is in the game at a step, in order of joining. */
export function viewsIn<W>(
  program: AnyProgram<W>,
  trace: AnyTrace<W>,
): (step: number) => readonly View<W>[] {
  if (!isShared(program)) return () => [{ own: program }];
  const events = createEventIndex(trace.events);
  return (step) =>
    events.playersAt(step).map((player) => ({ own: seenBy(program, player), player }));
}

/** Draws worlds as the first of their players saw them: on a white canvas whose size never changes. */
export function framing<W>(
  program: AnyProgram<W>,
  trace: AnyTrace<W>,
): (frame: Omit<Frame<W>, "time">) => Image {
  const viewsAt = viewsIn(program, trace);
  const sceneAt = ({ world, step }: Omit<Frame<W>, "time">): Image => {
    const [view] = viewsAt(step);
    return view === undefined ? emptyImage : sceneOf(view.own, world);
  };
  const [opening] = framesOf(program, trace, Infinity);
  const first = opening === undefined ? emptyImage : sceneAt(opening);
  const { width, height } = program.size ?? {
    width: imageWidth(first),
    height: imageHeight(first),
  };
  const canvas = rectangle(Math.max(1, width), Math.max(1, height), "solid", "white");
  return (frame) => placeImageAlign(sceneAt(frame), 0, 0, "left", "top", canvas);
}

/** The worlds to show so that the first `steps` steps take as long as they did, and the last one. */
export function* framesOf<W>(
  program: AnyProgram<W>,
  trace: AnyTrace<W>,
  steps: number,
): Generator<Frame<W>> {
  const events = singleSteps(trace.events);
  const viewsAt = viewsIn(program, trace);
  let [step, time, due] = [0, 0, 0];
  for (const world of replayedWorlds(program, trace)) {
    if ((time >= due && viewsAt(step).length > 0) || step === steps) {
      yield { world, step, time: Math.max(time, due) };
      due = time + SHORTEST_FRAME;
    }
    if (step === steps) return;
    step += 1;
    time += durationOf(events.next().value as SharedEvent, program);
  }
}

function durationOf<W>(given: SharedEvent, { onTick, ticksPerSecond }: AnyProgram<W>): number {
  const event = given.kind === "by" ? given.event : given;
  if (event.kind === "tick") return 1000 / (ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND);
  if (onTick !== undefined) return 0;
  if (event.kind === "release") return UNTIMED.release;
  const isMove = event.kind === "mouse" && !event.action.startsWith("button");
  return isMove ? UNTIMED.move : UNTIMED.other;
}
