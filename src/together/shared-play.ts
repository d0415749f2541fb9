// The runtime of a game for several. Whoever orders the events, a page or a relay, feeds it; it
// holds the world, and shows each player that it has a host for their own view.
import type { Host } from "../host/host.ts";
import type { Outcome } from "../host/running.ts";
import { singleSteps } from "../world/event.ts";
import { asBigBangError, type Occasion } from "../world/guards/blame.ts";
import type { Player, SharedEvent } from "../world/players/event.ts";
import { seenBy, type SharedProgram } from "../world/players/program.ts";
import { createAnyRecorder } from "../world/players/recorder.ts";
import { NOBODY, rosterAfter, type Roster } from "../world/players/roster.ts";
import { askedFor, effectFor, occasionOf } from "../world/players/step.ts";
import { descriptionOf, sceneAfter } from "../world/scene.ts";
import { musicOf } from "../world/sounds.ts";
import { isStopped } from "../world/step.ts";
import { traceText } from "../world/trace/serialize-trace.ts";
import type { AnyTrace } from "../world/trace/trace.ts";

/** A game for several players that has been started. */
export interface SharedRunning<W> {
  /** The final world, once `stopWhen` holds or `stop` is called. It rejects if the game fails. */
  readonly done: Promise<W>;
  /** The world as it is now. */
  readonly world: () => W;
  /** The play so far, for `replay` and `serializeTrace`. */
  readonly trace: () => AnyTrace<W>;
  /** Ends the game on this page for good. Its last scene stays. */
  readonly stop: () => void;
}

export interface SharedPlay<W> {
  readonly world: () => W;
  readonly trace: () => AnyTrace<W>;
  readonly roster: () => Roster;
  /** Where each player on this page is shown. The caller opens them; the end reaches them all. */
  readonly hosts: Map<Player, Host>;
  /** Takes the steps, with their sounds unless they are only being caught up on. */
  take(events: Iterable<SharedEvent>, isHeard?: boolean): void;
  /** Shows the world to each player who has a host and is in the game. */
  draw(): void;
  /** Ends the game, and tells the players why. */
  fail(thrown: unknown): void;
  stop(): void;
  /** Does `stopWhen` hold? If so, the next `draw` ends the game. */
  isOver(): boolean;
  hasEnded(): boolean;
}

/** Throws if the program cannot make its first world. */
export function createSharedPlay<W>(
  program: SharedProgram<W>,
  seed: number,
  outcome: Outcome<W>,
): SharedPlay<W> {
  const recorder = createAnyRecorder(program, { seed });
  const hosts = new Map<Player, Host>();
  const drawn = new WeakMap<Host, W>();
  let roster = NOBODY;
  let when: Occasion = "start";
  let hasEnded = false;

  const isOver = (): boolean => isStopped(seenBy(program), recorder.world(), when);
  const watching = (): [Player, Host][] => [...hosts].filter(([each]) => roster.present.has(each));

  function end(phase: "over" | "closed"): void {
    hasEnded = true;
    for (const host of hosts.values()) host.enter(phase);
  }

  function fail(thrown: unknown): void {
    if (hasEnded) return;
    const error = asBigBangError(thrown);
    end("over");
    const [first] = hosts.values();
    first?.showFailure(error, traceText(recorder.trace(), { name: program.name }));
    outcome.fail(error);
  }

  /** Runs the program's own code. If that fails, the game ends. */
  function guarded<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (thrown) {
      fail(thrown);
      return undefined;
    }
  }

  function takeStep(event: SharedEvent, isHeard: boolean): void {
    const before = recorder.world();
    when = occasionOf(event);
    recorder.step(event);
    roster = rosterAfter(roster, event);
    for (const [player, host] of isHeard ? watching() : []) {
      host.play?.(
        askedFor(player, () => effectFor(program, player, before, event, recorder.world())),
      );
    }
  }

  function show(player: Player, host: Host, world: W): void {
    const own = seenBy(program, player);
    const scene = sceneAfter(own, world, when);
    const describe = (): string => guarded(() => descriptionOf(own, world, scene)) ?? "";
    drawn.set(host, world);
    host.show({ scene, isFinal: isOver(), describe });
    host.loop?.(musicOf(own, world, when));
  }

  return {
    world: recorder.world,
    trace: recorder.trace,
    roster: () => roster,
    hosts,
    take: (events, isHeard = true) =>
      guarded(() => {
        for (const event of singleSteps(events)) {
          if (hasEnded || isOver()) return;
          takeStep(event, isHeard);
        }
      }),
    draw: () =>
      guarded(() => {
        if (hasEnded) return;
        const world = recorder.world();
        for (const [player, host] of watching()) {
          if (!Object.is(drawn.get(host), world)) askedFor(player, () => show(player, host, world));
        }
        if (!isOver()) return;
        end("over");
        outcome.finish(world);
      }),
    fail,
    stop() {
      end("closed");
      outcome.finish(recorder.world());
    },
    isOver: () => guarded(isOver) ?? false,
    hasEnded: () => hasEnded,
  };
}
