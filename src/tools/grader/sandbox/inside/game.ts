import { BigBangError } from "../../../../messages/errors.ts";
import { showThrown, showValue } from "../../../../messages/show-value.ts";
import { imageHeight, imageWidth, toSvg, type Image } from "../../../../render/index.ts";
import type { WorldEvent } from "../../../../world/event.ts";
import { expectProgram } from "../../../../world/guards/expect-program.ts";
import { DEFAULT_TICKS_PER_SECOND, type Program } from "../../../../world/program.ts";
import { sceneOf } from "../../../../world/scene.ts";
import { initialWorld, isStopped, step } from "../../../../world/step.ts";
import type { Exports } from "../../modules/module.ts";
import type { Opening } from "../../rubric/item.ts";
import type { Change, GameRequest, Place } from "../protocol.ts";
import type { Dice } from "./dice.ts";
import { shapesIn } from "./shapes.ts";
import { BLANK, changeBetween, sightOf, type Sight } from "./sight.ts";

/** All that decides how a play goes on. */
interface State {
  readonly program: Program<unknown>;
  readonly world: unknown;
  readonly diceState: number;
}

/** Answers questions about the game that a program.ts exports. */
export function serveGame(exports: Exports, dice: Dice): (request: GameRequest) => unknown {
  const kept: State[] = [];
  const keep = (state: State): number => kept.push(state) - 1;

  function next({ program, world, diceState }: State, event: WorldEvent): State {
    dice.state = diceState;
    return { program, world: step(program, world, event), diceState: dice.state };
  }

  function draw({ program, world, diceState }: State): Image {
    dice.state = diceState;
    return sceneOf(program, world);
  }

  function see(state: State): Sight {
    return sightOf(draw(state), isStopped(state.program, state.world));
  }

  function stateAt({ world, steps }: Place): State {
    return steps.reduce(next, kept[world] as State);
  }

  function start({ seed = 0, call }: Opening): unknown {
    dice.state = seed;
    const program = call === undefined ? defaultProgram(exports) : madeProgram(exports, call);
    const state = { program, world: initialWorld(program, seed), diceState: dice.state };
    const scene = draw(state);
    return {
      world: keep(state),
      width: program.size?.width ?? imageWidth(scene),
      height: program.size?.height ?? imageHeight(scene),
      ticksPerSecond: program.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND,
      change: changeBetween(BLANK, see(state)),
    };
  }

  function play(from: Place, steps: readonly WorldEvent[]): unknown {
    const changes: Change[] = [];
    let state = stateAt(from);
    let sight = see(state);
    try {
      for (const event of steps) {
        if (sight.isStopped) break;
        const [before, seenBefore] = [state, sight];
        state = next(before, event);
        if (state.world !== before.world) sight = see(state);
        changes.push(changeBetween(seenBefore, sight));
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

function defaultProgram(exports: Exports): Program<unknown> {
  if (exports.default === undefined) {
    throw new BigBangError(
      "program.ts has no default export. End it with: export default program;",
    );
  }
  expectProgram("The default export of program.ts", exports.default);
  return exports.default as Program<unknown>;
}

function madeProgram(
  exports: Exports,
  [name, ...args]: readonly [string, ...unknown[]],
): Program<unknown> {
  const program = callExport(exports, name, args);
  expectProgram(`The result of ${name}`, program);
  return program as Program<unknown>;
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
