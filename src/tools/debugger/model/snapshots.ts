import { childrenFirst, childrenOf } from "../../../values/parts.ts";

/** Worlds kept at even spaces, from which any other can be worked out. */
export interface Snapshots<W> {
  /** Is given the world of each step in turn, from step 0, and keeps some. */
  offer(step: number, world: W): void;
  /** The last one kept at or before this step. */
  before(step: number): { readonly step: number; readonly world: W };
  /** Forgets those after this step. */
  cut(step: number): void;
}

const FIRST_SPACING = 16;

/** In slots of 8 bytes. Past this, every other snapshot goes, and seeking takes twice as long. */
const BUDGET = 3_000_000;

/** What an object costs beyond its fields, with our note of having seen it. */
const SLOTS_PER_OBJECT = 8;

export function createSnapshots<W>(budget = BUDGET): Snapshots<W> {
  let worlds: W[] = [];
  let spacing = FIRST_SPACING;
  let counted = new WeakSet();
  let weight = 0;
  let limit = budget;

  /** Worlds share what has not changed, so each part counts once. */
  function weigh(world: W): void {
    weight += slotsOf(world);
    for (const container of childrenFirst(world, (part) => counted.has(part))) {
      counted.add(container);
      weight += SLOTS_PER_OBJECT;
      for (const child of childrenOf(container)) weight += slotsOf(child);
    }
  }

  function thinOut(): void {
    worlds = worlds.filter((_, index) => index % 2 === 0);
    spacing *= 2;
    [counted, weight] = [new WeakSet(), 0];
    worlds.forEach(weigh);
    // When the weight lies in what they all share, thinning again at once would free nothing.
    limit = Math.max(budget, 1.5 * weight);
  }

  return {
    offer(step, world) {
      if (step % spacing !== 0) return;
      worlds.push(world);
      weigh(world);
      if (weight > limit && worlds.length > 2) thinOut();
    },
    before(step) {
      const index = Math.floor(step / spacing);
      return { step: index * spacing, world: worlds[index] as W };
    },
    cut(step) {
      worlds.length = Math.floor(step / spacing) + 1;
    },
  };
}

function slotsOf(value: unknown): number {
  return typeof value === "string" ? 1 + value.length / 8 : 1;
}
