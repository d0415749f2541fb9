import { BigBangError } from "../../../../messages/errors.ts";
import { showThrown, showValue } from "../../../../messages/show-value.ts";
import { imageHeight, imageWidth, toSvg, type Image } from "../../../../render/index.ts";
import { EVENT_KINDS } from "../../../../world/event-kinds.ts";
import type { WorldEvent } from "../../../../world/event.ts";
import { expectProgram } from "../../../../world/guards/expect-program.ts";
import { DEFAULT_TICKS_PER_SECOND, type Program } from "../../../../world/program.ts";
import { GOLDEN_STEP, mix } from "../../../../math/mix.ts";
import { isShared, type AnyProgram } from "../../../../world/players/program.ts";
import { sceneOf } from "../../../../world/scene.ts";
import { initialWorld, isStopped, step } from "../../../../world/step.ts";
import { refuseNoProgram, type Exports } from "../../../project/runner.ts";
import { expectStartable, type Started } from "../../../project/started.ts";
import type { StartOptions } from "../../rubric/item.ts";
import type { SceneChange, GameRequest, WorldRef } from "../protocol.ts";
import { shapesIn } from "./shapes.ts";
import {
  BLANK,
  changeBetween,
  prepareForFractions,
  summaryOf,
  type SceneSummary,
} from "./scene-summary.ts";

/** A program.ts that has run. */
export interface Loaded {
  readonly started: Started | undefined;
  readonly exports: Exports;
}

/** All that decides how a play goes on. */
interface State {
  readonly program: Program<unknown>;
  readonly world: unknown;
  readonly randomSeed: number;
}

let currentSeed = 0;

prepareForFractions();

/** Stands in for Math.random. Marks depend on its sequence, and each world keeps its place in it. */
export function seededRandom(): number {
  currentSeed = (currentSeed + GOLDEN_STEP) >>> 0;
  return mix(currentSeed) / 2 ** 32;
}

/** Answers questions about the game in a program.ts. */
export function serveGame({ started, exports }: Loaded): (request: GameRequest) => unknown {
  const kept: State[] = [];
  const keep = (state: State): number => kept.push(state) - 1;

  function next({ program, world, randomSeed }: State, event: WorldEvent): State {
    currentSeed = randomSeed;
    return { program, world: step(program, world, event), randomSeed: currentSeed };
  }

  function draw({ program, world, randomSeed }: State): Image {
    currentSeed = randomSeed;
    return sceneOf(program, world);
  }

  /** A play most often starts where the last one ended. */
  let latest: readonly [State, SceneSummary] | undefined;

  function summarise(state: State): SceneSummary {
    if (latest?.[0] !== state) {
      const summary = summaryOf(draw(state), isStopped(state.program, state.world));
      latest = [state, summary.isStopped ? { ...summary, covered: coveredIn(state) } : summary];
    }
    return latest[1];
  }

  function coveredIn({ program, world, randomSeed }: State): SceneSummary["covered"] {
    if (program.lastScene === undefined) return undefined;
    currentSeed = randomSeed;
    try {
      return summaryOf(program.toDraw(world), true).labels;
    } catch {
      return undefined; // no player sees this scene, so toDraw need not be able to draw it
    }
  }

  function stateAt({ world, steps }: WorldRef): State {
    return steps.reduce(next, kept[world] as State);
  }

  function start({ seed = 0, call }: StartOptions): unknown {
    currentSeed = seed;
    const program = call === undefined ? ownProgram(started) : madeProgram(exports, call);
    const state = { program, world: initialWorld(program, seed), randomSeed: currentSeed };
    const scene = draw(state);
    return {
      world: keep(state),
      input: {
        handlers: Object.values(EVENT_KINDS)
          .map(({ handler }) => handler)
          .filter((handler) => program[handler] !== undefined),
        keyRepeat: program.keyRepeat !== false,
      },
      width: program.size?.width ?? imageWidth(scene),
      height: program.size?.height ?? imageHeight(scene),
      ticksPerSecond: program.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND,
      change: changeBetween(BLANK, summarise(state)),
    };
  }

  function play(from: WorldRef, steps: readonly WorldEvent[]): unknown {
    const changes: SceneChange[] = [];
    let state = stateAt(from);
    let summary = summarise(state);
    try {
      for (const event of steps) {
        if (summary.isStopped) break;
        const [before, summaryBefore] = [state, summary];
        state = next(before, event);
        if (state.world !== before.world) summary = summarise(state);
        changes.push(changeBetween(summaryBefore, summary));
      }
    } catch (thrown) {
      return { world: from.world, changes, crash: showThrown(thrown) };
    }
    return { world: keep(state), changes };
  }

  return (request) => {
    switch (request.kind) {
      case "start":
        return start(request.opening);
      case "play":
        return play(request.from, request.steps);
      case "shapes":
        return shapesIn(draw(stateAt(request.at)), request.box);
      case "picture":
        return toSvg(draw(stateAt(request.at)));
      case "call":
        return { value: callExport(exports, request.name, request.args) };
    }
  };
}

function ownProgram(started: Started = refuseNoProgram()): Program<unknown> {
  expectStartable(started);
  return forOnePlayer(started.program);
}

function forOnePlayer(program: AnyProgram<unknown>): Program<unknown> {
  if (!isShared(program)) return program;
  throw new BigBangError(
    "This program is for several players, and a rubric can play only a program for one.",
  );
}

function madeProgram(
  exports: Exports,
  [name, ...args]: readonly [string, ...unknown[]],
): Program<unknown> {
  const program = forOnePlayer(callExport(exports, name, args) as AnyProgram<unknown>);
  expectProgram(`The result of ${name}`, program);
  return program;
}

function callExport(exports: Exports, name: string, args: readonly unknown[]): unknown {
  const exported = exports[name];
  if (typeof exported !== "function") {
    throw new BigBangError(`program.ts does not export a function named ${name}.`);
  }
  try {
    return Reflect.apply(exported, undefined, args);
  } catch (thrown) {
    throw new BigBangError(
      `${name}(${args.map(showValue).join(", ")}) failed: ${showThrown(thrown)}`,
    );
  }
}
