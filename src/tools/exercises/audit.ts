// Tries an exercise on itself, so that its author meets its mistakes before a student does.
import { compare, type Comparison } from "./compare.ts";
import type { AnyExercise } from "./exercise.ts";
import { outcomeOf, type Args, type Outcome } from "./outcome.ts";
import { plainly, whyBroken } from "./remarks.ts";
import type { Work } from "./work.ts";

/** What is wrong with an exercise: its solution must pass, and each of its faults must be found out. */
export async function audit(exercise: AnyExercise, guard: Work["guard"]): Promise<string[]> {
  const { name, solution, faults = {} } = exercise;

  function handIn(answer: AnyExercise["solution"]): Promise<Comparison> {
    const call = (args: Args): Promise<Outcome> =>
      guard(() => outcomeOf(answer, args), args).catch(() => ({ kind: "halted", message: "" }));
    const definition = { kind: "function", isStub: false, call } as const;
    return compare(exercise, { guard, definitionOf: () => Promise.resolve(definition) });
  }

  const own = await handIn(solution);
  if (own.kind === "broken") return [`${name}: ${plainly(whyBroken(name, own))}`];
  if (own.kind === "different") {
    const call = plainly([{ name, args: own.args }]);
    return [`${name}: its solution gives two answers for ${call}. Does it need accepts?`];
  }
  const mistakes: string[] = [];
  for (const [hint, fault] of Object.entries(faults)) {
    const found = await handIn(fault);
    if (found.kind === "right") {
      mistakes.push(
        `${name}: the fault "${hint}" is right on all ${found.cases} inputs. Make one that shows it likelier.`,
      );
    } else if (found.kind === "different" && found.outcome.kind === "halted") {
      mistakes.push(`${name}: the fault "${hint}" never ends, so no example can catch it.`);
    }
  }
  return mistakes;
}
