import { showThrown, showValue } from "../../../messages/show-value.ts";
import { alike } from "../../../values/alike.ts";
import { checksumOf } from "../../../values/checksum.ts";
import { differences } from "../../../values/differences.ts";
import { showPath } from "../../../values/parts.ts";
import { BUILT_IN, Violation, type Evidence } from "./violation.ts";

const ADVICE =
  "A handler must depend only on its arguments. Look for Math.random, Date or a variable " +
  "outside the world; for chance, keep a Seed in the world and use withRandom.";

/** Throws unless `again`, which does once more what made this world, makes the same world. */
export function checkRepeats<W>(world: W, again: () => W, lastStep?: Evidence["lastStep"]): void {
  const contrast = contrastWith(world, again);
  if (contrast === undefined) return;
  const detail = `${contrast} ${ADVICE}`;
  throw new Violation({ property: BUILT_IN.repeats, detail, world, lastStep });
}

function contrastWith<W>(first: W, again: () => W): string | undefined {
  let second: W;
  try {
    second = again();
  } catch (thrown) {
    return `It worked the first time, and the second time threw: ${showThrown(thrown)}.`;
  }
  if (alike(first, second) || checksumOf(first) === checksumOf(second)) return undefined;
  const [{ path, actual, expected } = { path: undefined, actual: first, expected: second }] =
    differences(first, second);
  const [once, twice] = [showValue(actual), showValue(expected)];
  return `${showPath("world", path)} was ${once} the first time, and ${twice} the second.`;
}
