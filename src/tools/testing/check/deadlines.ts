import { TICK } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import type { PlayState } from "../play.ts";
import type { Node } from "../search/node.ts";
import type { Method, Search } from "../search/types.ts";

const TICKS_PER_MOVE = 16;

/** The method that lets the clock run on from an open deadline: the longest open since its last turn. */
export function waitOutDeadlines<W>(
  ticksOwed: (state: PlayState<W>) => number,
  { archive, config, play, isOpen }: Search<PlayState<W>, SharedEvent>,
): Method & { readonly finish: () => void } {
  let oldest: Node<PlayState<W>, SharedEvent> | undefined;
  archive.listeners.push((node) => {
    const owed = ticksOwed(node.state);
    if (owed > 0 && (oldest === undefined || owed <= ticksOwed(oldest.state))) oldest = node;
  });

  function run(): void {
    if (oldest === undefined) return;
    for (
      let [node, left] = [oldest, ticksOwed(oldest.state)];
      left > 0 && isOpen(node) && ticksOwed(node.state) > 0;
      left -= TICKS_PER_MOVE
    ) {
      const wait = Array<SharedEvent>(Math.min(left, TICKS_PER_MOVE)).fill(TICK);
      node = play(node, config.mover.mend(node.state, wait));
    }
    oldest = undefined;
  }

  return { share: () => 8, run, finish: run };
}
