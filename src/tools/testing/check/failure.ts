import { BigBangError } from "../../../messages/errors.ts";
import type { WorldEvent } from "../../../world/event.ts";
import type { Trace } from "../../../world/trace/trace.ts";

/**
 * What `checkProgram` throws: the property that failed, and a short play that makes it fail.
 *
 * @example
 * ```ts
 * const counter = { initial: 0, onTick: (n: number) => n + 1, toDraw: () => emptyScene(9, 9) };
 * try {
 *   checkProgram(counter, { always: { "it stays below 5": (n) => n < 5 } });
 * } catch (failure) {
 *   checkExpect(failure instanceof CheckFailure && failure.trace.events, [ticks(5)]);
 * }
 * ```
 */
export class CheckFailure<W = unknown, E = WorldEvent> extends BigBangError {
  override readonly name: string = "CheckFailure";
  /** The name of the property. */
  declare readonly property: string;
  /** The play, whose last step is the one that fails. */
  declare readonly trace: Trace<W, E>;
  /** The world that fails or, if a handler crashed, the world that it was given. */
  declare readonly world: W;

  constructor(
    message: string,
    { property, trace, world }: Pick<CheckFailure<W, E>, "property" | "trace" | "world">,
    options?: ErrorOptions,
  ) {
    super(message, options);
    // A test runner prints an error's enumerable fields, which would bury the message.
    Object.defineProperties(this, {
      property: { value: property },
      trace: { value: trace },
      world: { value: world },
    });
  }
}

/** Starts a failure's stack where `callee` was called, so that a runner shows the student's test. */
export function fromCallerOf(callee: (...given: never[]) => unknown, thrown: unknown): unknown {
  const engine = Error as { captureStackTrace?: (error: object, above: unknown) => void };
  if (thrown instanceof CheckFailure) engine.captureStackTrace?.(thrown, callee);
  return thrown;
}
