// The runtime. It passes a host's events to a recorder, which holds the world, and draws the result.
import { setupOf, type Host, type Phase } from "./host/host.ts";
import { freshSeed } from "./host/fresh-seed.ts";
import { createPageHost } from "./host/browser/page-host.ts";
import { parentIn } from "./host/browser/options.ts";
import { createOutcome, type Options, type Running, type Subscriber } from "./host/running.ts";
import { createTicker } from "./host/clock.ts";
import { expectFunction } from "./messages/arguments.ts";
import { asBigBangError, type Occasion } from "./world/guards/blame.ts";
import { expectEvent, singleSteps, type WorldEvent } from "./world/event.ts";
import { expectProgram } from "./world/guards/expect-program.ts";
import { DEFAULT_TICKS_PER_SECOND, type Program } from "./world/program.ts";
import { createRecorder, type Recorder } from "./world/trace/recorder.ts";
import { createSavedWork } from "./world/saved-work.ts";
import { descriptionOf, savedTextOf, sceneAfter } from "./world/scene.ts";
import { playText } from "./world/trace/serialize-trace.ts";
import { effectOf, musicOf } from "./world/sounds.ts";
import { isStopped } from "./world/step.ts";

/**
 * Starts a world program in the page.
 *
 * @example
 * ```ts
 * bigBang({ initial: 99, onTick: (r) => (r + 99) % 100, toDraw: (r) => circle(r, "solid", "red") });
 * ```
 */
export function bigBang<W>(program: Program<W>, options: Options = {}): Running<W> {
  return run(program, createPageHost(parentIn("bigBang", options)), options.seed);
}

/** Starts a program on any host. One that cannot start is shown as a failure, and throws. */
export function run<W>(program: Program<W>, host: Host, seed = freshSeed()): Running<W> {
  try {
    expectProgram("bigBang", program);
    return play(program, host, createRecorder(program, { seed }));
  } catch (thrown) {
    host.showFailure(asBigBangError(thrown), undefined);
    throw thrown;
  }
}

/** Feeds the host's events to the recorder, and its worlds to the host, until the game ends. */
function play<W>(program: Program<W>, host: Host, recorder: Recorder<W>): Running<W> {
  const ticker = createTicker(program.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND, () => host.now());
  const { done, finish, fail } = createOutcome<W>();
  const saved = createSavedWork(program);
  const subscribers = new Set<Subscriber<W>>([saved.follow]);
  const queue: WorldEvent[] = [];
  let phase: Phase = "paused";
  let isBusy = false;
  let lastEvent: Occasion = "start";
  let drawn: W | undefined;

  const hasEnded = (): boolean => phase === "over" || phase === "closed";

  function enter(next: Phase): void {
    if (next === phase || (hasEnded() && next !== "closed")) return;
    phase = next;
    ticker.reset();
    host.enter(next);
  }

  /** Runs the program's own code. If that fails, the game ends and the player is told why. */
  function guarded<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (thrown) {
      const error = asBigBangError(thrown);
      enter("over");
      host.showFailure(error, playText(recorder.trace(), { name: program.name }));
      fail(error);
      return undefined;
    }
  }

  /** Takes the steps, and any events that subscribers send meanwhile, and then draws once. */
  function handle(events: Iterable<WorldEvent>): void {
    isBusy = true;
    guarded(() => {
      takeSteps(events);
      while (queue.length > 0) takeSteps(queue.splice(0));
      draw();
    });
    isBusy = false;
  }

  function takeSteps(events: Iterable<WorldEvent>): void {
    for (const event of singleSteps(events)) {
      const before = recorder.world();
      if (hasEnded() || isStopped(program, before)) return;
      lastEvent = event;
      recorder.step(event);
      host.play?.(effectOf(program, before, event, recorder.world()));
      for (const subscriber of subscribers) subscriber(before, event, recorder.world());
    }
  }

  function draw(): void {
    const world = recorder.world();
    if (Object.is(world, drawn)) return; // toDraw is pure, so the screen is already right
    drawn = world;
    const isFinal = isStopped(program, world, lastEvent);
    const scene = sceneAfter(program, world, lastEvent);
    const describe = (): string => guarded(() => descriptionOf(program, world, scene)) ?? "";
    host.show({ scene, isFinal, describe });
    host.loop?.(musicOf(program, world, lastEvent));
    if (isFinal) end("over");
  }

  function end(next: "over" | "closed"): void {
    enter(next);
    finish(recorder.world());
  }

  function send(event: WorldEvent): void {
    expectEvent("send", event);
    if (hasEnded()) return;
    if (isBusy) queue.push(event);
    else handle([event]);
  }

  saved.add(recorder.world());
  host.open(setupOf(program), {
    onEvent: send,
    onFrame: (frame) => handle(ticker.ticksAt(frame)),
    onSave() {
      guarded(() => host.save(savedTextOf(program, recorder.world())));
      saved.add(recorder.world());
    },
    hasUnsaved: () => saved.lacks(recorder.world()),
  });
  enter("playing");
  handle([]);

  return {
    done,
    world: recorder.world,
    trace: recorder.trace,
    send,
    pause: () => enter("paused"),
    resume: () => enter("playing"),
    stop: () => end("closed"),
    subscribe(subscriber) {
      expectFunction("subscribe", "the listener", subscriber);
      subscribers.add(subscriber);
      return () => void subscribers.delete(subscriber);
    },
  };
}
