// The library's search, over frames. It takes each step at once, and a submission answers later, so
// it has a thread of its own, which can wait. It never sees the goal: reach.ts tells it when to stop.
import { parentPort, receiveMessageOnPort } from "node:worker_threads";
import { centerOf, type Box } from "../../../math/box.ts";
import { emptyScene, label, placeImage, rectangle, type Image } from "../../../render/index.ts";
import { showEvent, type WorldEvent } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import type { Program } from "../../../world/program.ts";
import { goalRules, searchOf, type PlayState } from "../../testing/play.ts";
import { newBudget } from "../../testing/search/budget.ts";
import { createDice } from "../../testing/search/dice.ts";
import { runSearch } from "../../testing/search/search.ts";
import type { Move, Task, View } from "./messages.ts";

/** A frame, as the search knows it. A world here is a place in the list of these. */
interface Moment {
  readonly frame: number;
  readonly view: View;
  readonly boxes: Readonly<Record<string, readonly Box[]>>;
  /** What the search measures. */
  readonly data: {
    readonly tick: number;
    readonly counts: Readonly<Record<string, number>>;
    readonly places: Readonly<Record<string, unknown>>;
    readonly words: readonly string[];
    readonly numbers: Readonly<Record<number, number>>;
  };
  /** Where each event that has been tried leads, so that no step is asked for twice. */
  readonly next: Map<string, number>;
}

const NOTHING: Moment = {
  frame: -1,
  view: { labels: [], texts: undefined, isStopped: true, progress: NaN },
  boxes: {},
  data: { tick: 0, counts: {}, places: {}, words: [], numbers: {} },
  next: new Map(),
};

const NUMBERS = /\d+/g;
const STOP = new Error("The search is over.");

parentPort?.on("message", (task: Task) => {
  search(task);
  task.port.postMessage(undefined);
});

function search(task: Task): void {
  const moments = [momentAfter(NOTHING, 0, task.first, 0)];
  const momentOf = (world: number): Moment => moments[world] as Moment;
  const budget = newBudget(task.maxEvents, 0);
  let frames = 1;
  /** What is left of the move that the search made last. Asking for it whole saves a trip a step. */
  let upcoming = { world: 0, events: [] as readonly WorldEvent[] };

  function play(world: number, events: readonly WorldEvent[]): void {
    let before = momentOf(world);
    const views = ask(task, { from: before.frame, events });
    for (const [index, event] of events.slice(0, views.length + 1).entries()) {
      const view = views[index];
      const after =
        view === undefined
          ? { ...before, view: NOTHING.view }
          : momentAfter(before, frames++, view, event.kind === "tick" ? 1 : 0);
      before.next.set(showEvent(event), moments.push(after) - 1);
      before = after;
    }
  }

  function step(world: number, event: WorldEvent): number {
    const isForeseen = upcoming.world === world && upcoming.events[0] === event;
    const events = isForeseen ? upcoming.events : [event];
    const [{ next }, key] = [momentOf(world), showEvent(event)];
    if (!next.has(key)) play(world, events.slice(0, 1 + budget.left));
    upcoming = { world: next.get(key) as number, events: events.slice(1) };
    return upcoming.world;
  }

  const program = programFor(task, momentOf);
  const rules = goalRules(
    program,
    () => false,
    (world, event) => step(world, event as WorldEvent),
  );
  const config = searchOf(program, rules, { dice: createDice(0), budget });
  const { find } = runSearch<PlayState<number>, SharedEvent>({
    ...config,
    purpose: "goal",
    dataOf: ({ world }) => momentOf(world).data,
    ...(task.hasProgress && { hints: ({ world }) => [momentOf(world).view.progress] }),
    mover: {
      ...config.mover,
      newStyle() {
        const style = config.mover.newStyle();
        return (state) =>
          (upcoming = { world: state.world, events: style(state) as WorldEvent[] }).events;
      },
    },
  });
  if (find?.kind === "thrown" && find.thrown !== STOP) throw find.thrown;
}

function ask({ port, isAnswered }: Task, move: Move): readonly View[] {
  port.postMessage(move);
  while (Atomics.exchange(isAnswered, 0, 0) === 0) Atomics.wait(isAnswered, 0, 0);
  const views = receiveMessageOnPort(port)?.message as readonly View[] | undefined;
  if (views === undefined) throw STOP;
  return views;
}

/** A program that takes the same input as the submission's, for the search's mover to look at. */
function programFor(task: Task, momentOf: (world: number) => Moment): Program<number> {
  const { handlers, keys, keyRepeat, width, height } = task;
  return {
    ...Object.fromEntries(handlers.map((name) => [name, (world: number) => world])),
    initial: 0,
    controls: Object.fromEntries(keys.map((key) => [key, key])),
    keyRepeat,
    stopWhen: (world) => momentOf(world).view.isStopped,
    toDraw: (world) => targetsOf(momentOf(world), emptyScene(Math.abs(width), Math.abs(height))),
  };
}

/** The mouse aims at labels. */
function targetsOf({ boxes }: Moment, background: Image): Image {
  return Object.entries(boxes)
    .flatMap(([name, all]) => all.map((box) => ({ name, box, ...centerOf(box) })))
    .reduce((scene, { name, box, x, y }) => {
      const shape = rectangle(Math.abs(box.width), Math.abs(box.height), "solid", "black");
      return placeImage(label(name, shape), x, y, scene);
    }, background);
}

function momentAfter({ boxes, data }: Moment, frame: number, view: View, ticks: number): Moment {
  const changed = <T>(
    old: Readonly<Record<string, T>>,
    of: (all: readonly Box[]) => T,
  ): typeof old =>
    view.labels.length === 0
      ? old
      : { ...old, ...Object.fromEntries(view.labels.map(([name, all]) => [name, of(all)])) };
  const { texts } = view;
  return {
    frame,
    view,
    boxes: changed(boxes, (all) => all),
    data: {
      // With no clock in it, a pause before a serve would look like the end of the game.
      tick: data.tick + ticks,
      counts: changed(data.counts, (all) => all.length),
      // The search follows a lone position more closely than those in a list.
      places: changed(data.places, (all) =>
        all.length === 1 ? all.map(centerOf)[0] : all.map(centerOf),
      ),
      words: texts?.map((text) => text.replace(NUMBERS, "")) ?? data.words,
      numbers: texts === undefined ? data.numbers : numbersIn(texts),
    },
    next: new Map(),
  };
}

/** A record, so that a score and a level are measured apart. */
function numbersIn(texts: readonly string[]): Readonly<Record<number, number>> {
  const numbers = texts.join(" ").match(NUMBERS) ?? [];
  return Object.fromEntries(numbers.map((digits, place) => [place, Number(digits)]));
}
