import { enableMapSet, Immer, isDraft, isDraftable } from "immer";
import { BigBangError } from "../messages/errors.ts";
import { expectFunction, wrongArgument } from "../messages/arguments.ts";
import { classNameOf, showThrown } from "../messages/show-value.ts";
import type { Draft } from "./draft.ts";
import { isMutationError } from "./guards/mutation.ts";
import { childrenOf, isContainer } from "../values/parts.ts";
import { seal } from "./guards/seal.ts";

/** Made on first use, so that a game which never calls `update` does not carry Immer. */
let immer: Immer | undefined;

/**
 * A copy of the world with the changes that you make to `draft`. Use it for a change deep inside a
 * world; for a change at the top, `{ ...world, score: 0 }` is plainer and faster.
 *
 * @example
 * ```ts
 * const before = { ball: { x: 1, y: 2 }, score: 0 };
 * checkExpect(update(before, (draft) => (draft.ball.x += 10)), { ball: { x: 11, y: 2 }, score: 0 });
 * checkExpect(before.ball.x, 1);
 * ```
 */
export function update<W>(
  world: W,
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- plain void accepts any result
  change: (draft: Draft<W>) => void | number | string | boolean,
): W {
  expectDraftable(world);
  expectFunction("update", "the change", change);
  protectInstances(world);
  if (immer === undefined) {
    enableMapSet();
    immer = new Immer({ autoFreeze: false }); // `step` freezes, and more thoroughly
  }
  let returned: unknown;
  try {
    const next = immer.produce(world, (draft) => {
      const result = change(draft as Draft<W>); // what `d => d.x += 1` returns is not the new world
      if (!isDraft(result)) returned = result;
    });
    if (next !== world || !looksLike(world as object, returned)) return next;
  } catch (cause) {
    if (!isMutationError(cause)) throw cause;
    throw new BigBangError(
      `update: cannot change a class instance, or anything that was not reached through the draft ` +
        `(${showThrown(cause)}). Assign a new value to the draft's field instead.`,
      { cause },
    );
  }
  throw new BigBangError(
    "update: the function returned a new world, but it must change its draft, as in " +
      "(draft) => (draft.x = 1). To build a new world yourself, leave update out.",
  );
}

/** The compiler refuses `d => ({ ...d })`, but a test runs without the compiler. */
function looksLike(world: object, returned: unknown): boolean {
  if (typeof returned !== "object" || returned === null || Array.isArray(world)) return false;
  const fields = Object.keys(world);
  return fields.length > 0 && fields.every((field) => Object.hasOwn(returned, field));
}

function expectDraftable(world: unknown): void {
  if (isDraftable(world)) return;
  const advice =
    typeof world === "object" && world !== null
      ? `. It cannot copy a class instance: make a new ${classNameOf(world) ?? "one"} instead.`
      : ". A value with no parts needs no update: just return the new one, as in n + 1.";
  throw wrongArgument("update", "a record, a list, a Map or a Set", "the world", world, advice);
}

/** Parts that `protectInstances` has been through, so that its cost follows what is new. */
const visited = /* @__PURE__ */ new WeakSet();

/** Immer hands out a class instance itself, not a draft, so a change would reach the old world. */
function protectInstances(world: unknown): void {
  const pending = [world];
  while (pending.length > 0) {
    const part = pending.pop();
    if (!isContainer(part) || visited.has(part) || Object.isFrozen(part) || isDraft(part)) continue;
    visited.add(part);
    if (isDraftable(part)) for (const child of childrenOf(part)) pending.push(child);
    else seal(part);
  }
}
