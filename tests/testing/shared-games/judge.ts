// Judges given events, with nothing of the search's own or the roster's.
import { initialWorld, sceneOf, step } from "big-bang-ts";
import type { SharedEvent, SharedProgram } from "big-bang-ts/together";
import { singleSteps } from "../../../src/world/event.ts";
import { DRAWS, NAN, THROWS } from "../corpus/format.ts";
import type { Ending } from "../corpus/judge.ts";
import { isHumanPlay } from "../support.ts";
import { SOUNDS, type Subject } from "./format.ts";

/** Plays until a property fails. Every world is drawn, and every step heard, for all who are there. */
export function judge({ program, properties }: Subject, events: readonly SharedEvent[]): Ending {
  const present = new Set<number>();
  let [world, steps, asked] = [initialWorld(program), 0, THROWS];
  try {
    for (const event of singleSteps(events)) {
      const before = world;
      [steps, asked] = [steps + 1, THROWS];
      world = step(program, before, event);
      if (event.kind === "join") present.add(event.player);
      if (event.kind === "leave") present.delete(event.player);
      asked = SOUNDS;
      for (const player of present) program.toSound?.(before, event, world, player);
      for (const [name, test] of Object.entries(properties.always ?? {}))
        if (!test(world)) return { steps, broken: name };
      for (const [name, test] of Object.entries(properties.everyStep ?? {}))
        if (!test(before, event, world)) return { steps, broken: name };
      asked = DRAWS;
      for (const player of present) {
        sceneOf(program, world, player);
        program.describe?.(world, player);
        program.toMusic?.(world, player);
      }
    }
    return { steps };
  } catch (thrown) {
    return { steps, broken: (thrown as { mistake?: string }).mistake === "nan" ? NAN : asked };
  }
}

/** Could a live game have these events? */
export function isLivePlay<W>(program: SharedProgram<W>, events: readonly SharedEvent[]): boolean {
  const { min, max } = program.players;
  const present = new Set<number>();
  let [joins, hasStarted] = [0, false];
  const inputsOf = (player: number) =>
    events.flatMap((event) =>
      event.kind === "by" && event.player === player ? [event.event] : [],
    );
  const hasLetGo = (player: number): boolean => {
    const last = new Map(inputsOf(player).map((one) => ["key" in one ? one.key : "mouse", one]));
    return [...last.values()].every((one) =>
      one.kind === "mouse"
        ? one.action !== "button-down" && one.action !== "drag"
        : one.kind === "release" || !program.onRelease || one.key.startsWith("wheel-"),
    );
  };
  // With no onRelease, a press stands for the whole tap.
  const mayRepeat = program.keyRepeat !== false || !program.onRelease;
  return events.every((event) => {
    if (event.kind === "tick") return hasStarted && present.size > 0;
    if (event.kind === "by") return present.has(event.player);
    if (event.kind === "leave") return present.delete(event.player) && hasLetGo(event.player);
    if (event.kind !== "join") return false;
    present.add(event.player);
    hasStarted ||= present.size >= min;
    return (
      event.player === ++joins && present.size <= max && isHumanPlay(inputsOf(joins), mayRepeat)
    );
  });
}
