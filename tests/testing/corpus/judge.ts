// Plays given events and checks the properties, with nothing of the search's own.
import { initialWorld, sceneOf, step, ticks, type WorldEvent } from "big-bang-ts";
import { isDeepStrictEqual } from "node:util";
import {
  CHECK_WITH,
  DRAWS,
  MUTATES,
  NAN,
  REPEATS,
  RETURNS,
  THROWS,
  type Subject,
} from "./format.ts";

/** How a play ended. */
export interface Ending {
  readonly steps: number;
  /** The property that its last step broke, if any. */
  readonly broken?: string;
}

const TICK = ticks(1);
const MISTAKES: Partial<Record<string, string>> = {
  mutates: MUTATES,
  nan: NAN,
  returns: RETURNS,
  checkWith: CHECK_WITH,
};

/** Plays until a property fails or the game stops. The last step, and every `period`th, is drawn and taken twice. */
export function judge(
  { program, properties }: Subject,
  seed: number,
  events: Iterable<WorldEvent>,
  period = 1,
): Ending {
  const always = Object.entries(properties.always ?? {});
  const everyStep = Object.entries(properties.everyStep ?? {});
  const deadlines = Object.entries(properties.eventually ?? {}).map(([name, deadline]) => ({
    ...deadline,
    name,
    waited: -1,
  }));
  let [steps, asked] = [0, THROWS];
  const expect = (property: string, holds: () => boolean): void => {
    asked = property;
    if (!holds()) throw new Error(property);
    asked = THROWS;
  };
  const draw = (world: unknown): void =>
    expect(
      DRAWS,
      () =>
        [sceneOf(program, world), program.describe?.(world), program.toSave?.(world)].length > 0,
    );

  function check(world: unknown, event?: WorldEvent): void {
    for (const [name, test] of always) expect(name, () => test(world));
    if (steps % period === 0) draw(world);
    for (const one of deadlines) {
      if (one.reaches(world) || program.stopWhen?.(world) === true) one.waited = -1;
      else if (one.waited >= 0) one.waited += event?.kind === "tick" ? 1 : 0;
      else if (one.whenever(world)) one.waited = 0;
      expect(one.name, () => one.waited < one.withinTicks);
    }
  }

  try {
    let world = initialWorld(program, seed);
    check(world);
    for (const event of oneByOne(events)) {
      if (program.stopWhen?.(world) === true) break;
      steps++;
      const before = world;
      world = step(program, before, event);
      for (const [name, test] of everyStep) expect(name, () => test(before, event, world));
      check(world, event);
      if (steps % period === 0)
        expect(REPEATS, () => isDeepStrictEqual(world, step(program, before, event)));
    }
    draw(world);
    return { steps };
  } catch (thrown) {
    const { mistake = "" } = thrown as { mistake?: string };
    return { steps, broken: asked === THROWS ? (MISTAKES[mistake] ?? THROWS) : asked };
  }
}

function* oneByOne(events: Iterable<WorldEvent>): Generator<WorldEvent> {
  for (const event of events) {
    if (event.kind !== "tick") yield event;
    else for (let left = event.count; left > 0; left--) yield TICK;
  }
}
