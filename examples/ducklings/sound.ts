import { fadeOut, inOrder, silence, slide, tone, type Sound } from "big-bang-ts";
import type { Player, SharedEvent } from "big-bang-ts/together";
import { duckOf } from "./players.ts";
import type { World } from "./world.ts";

export const PEEP = fadeOut(slide("A5", "E6", 0.08, "triangle"));
export const QUACK = fadeOut(slide("D4", "G3", 0.18, "square"));
export const HOME = inOrder(tone("E5", 0.08, "triangle"), fadeOut(tone("A5", 0.25, "triangle")));
export const ROUND_OVER = inOrder(HOME, HOME, fadeOut(tone("E6", 0.6, "triangle")));

/** Gives what one player hears of a step: the end of a round, and otherwise only their own duck. */
export function hear(before: World, _event: SharedEvent, after: World, player: Player): Sound {
  const [was, is] = [duckOf(before, player), duckOf(after, player)];
  if (was === undefined || is === undefined || before.round.kind === "won") return silence;
  if (after.round.kind === "won") return ROUND_OVER;
  if (is.score > was.score) return HOME;
  if (is.followers.length > was.followers.length) return PEEP;
  return is.followers.length < was.followers.length ? QUACK : silence;
}
