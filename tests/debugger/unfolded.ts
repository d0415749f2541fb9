import { createWorldRows } from "../../src/tools/debugger/model/world-rows.ts";

/** The rows after unfolding everything, so many times over. */
export function unfolded(world: unknown, before = world, times = 3) {
  const tree = createWorldRows();
  for (let time = 0; time < times; time += 1) {
    for (const row of tree.rows(world, before)) tree.unfold(row.id, true);
  }
  return tree.rows(world, before);
}
