import { parentIn } from "../host/browser/options.ts";
import type { SharedProgram } from "../world/players/program.ts";
import { expectTogetherOptions, type TogetherOptions } from "./options.ts";
import { playInPanes } from "./panes/play-in-panes.ts";
import { playThroughRelay, relayOfPage } from "./relayed/index.ts";
import type { SharedRunning } from "./shared-play.ts";
import { startOrExplain } from "./start.ts";

/**
 * Starts a program for several players: through a relay, or with a pane for each on this page.
 *
 * @example
 * ```ts
 * import { playTogether, type Player } from "big-bang-ts/together";
 *
 * const onKey = (rope: number, _: KeyEvent, player: Player) => rope + (player === 1 ? -5 : 5);
 * const toDraw = (rope: number) => placeImage(circle(9, "solid", "red"), rope, 20, emptyScene(200, 40));
 * playTogether({ players: { min: 2, max: 2 }, initial: 100, onKey, toDraw });
 * ```
 */
export function playTogether<W>(
  program: SharedProgram<W>,
  options: TogetherOptions = {},
): SharedRunning<W> {
  return playVersion(program, options);
}

/** `playTogether`, for a tool that has `code`: a hash of the program's whole source. */
export function playVersion<W>(
  program: SharedProgram<W>,
  options: TogetherOptions,
  code?: string,
): SharedRunning<W> {
  expectTogetherOptions(options);
  const { relay = relayOfPage(), room, ...start } = options;
  const parent = parentIn("playTogether", start);
  const { seed } = start;
  if (relay !== undefined) return playThroughRelay(program, { parent, seed, relay, room, code });
  return startOrExplain(program, parent, () => playInPanes(program, parent, seed));
}
