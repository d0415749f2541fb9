// Whether the players of a game have the same world. The relay has none, so it compares theirs.
import type { Last } from "../../together/relayed/protocol.ts";

/** Each function gives the place of a drift, if it has found one. */
export interface Agreement {
  /** `index` counts one page's checksums from 0, so a late joiner's whole catch-up is compared. */
  checksum(index: number, hash: string): string | undefined;
  last(last: Last): string | undefined;
}

/** `gap` is the number of steps from one checksum to the next. */
export function createAgreement(gap: number): Agreement {
  const hashes: number[] = [];
  let first: Last | undefined;
  return {
    checksum(index, hash) {
      const number = parseInt(hash, 16);
      return (hashes[index] ??= number) === number ? undefined : upTo(index * gap, gap);
    },
    last(last) {
      first ??= last;
      const isSame = last.isOver && last.step === first.step && last.hash === first.hash;
      return isSame ? undefined : upTo(Math.min(first.step, last.step), gap);
    },
  };
}

/** From the checksum before this step, at which the worlds were still the same. */
function upTo(step: number, gap: number): string {
  const agreed = Math.floor((step - 1) / gap) * gap;
  return step === 0 ? "at step 0, the first world" : `between step ${agreed} and step ${step}`;
}
