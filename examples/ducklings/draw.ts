import {
  above,
  beside,
  circle,
  overlay,
  placeImage,
  rectangle,
  text,
  type Image,
  type Posn,
} from "big-bang-ts";
import type { Player } from "big-bang-ts/together";
import { bold, DUCKLING, duckPicture, feathersOf, INK, POND, RING, WHITE } from "./art.ts";
import { duckOf } from "./players.ts";
import { ducklingsIn } from "./tick.ts";
import { MOST_DUCKS, WIDTH, WINNING_SCORE, type Duck, type World } from "./world.ts";

const BOARD = rectangle(WIDTH, 40, "solid", INK);
const SLOT = rectangle(WIDTH / MOST_DUCKS, 40, "solid", "transparent");
const GAP = rectangle(6, 0, "solid", "transparent");
const BANNER = rectangle(WIDTH, 90, "solid", INK);

/** Draws the pond and the scores, for one of the players. */
export function draw(world: World, player: Player): Image {
  const scores = overlay(beside(...world.ducks.map(drawScore)), BOARD);
  const goal = overlay(text(goalOf(player), 18, WHITE), BOARD);
  const pond = drawPond(world, player);
  switch (world.round.kind) {
    case "playing":
      return above(goal, pond, scores);
    case "won": {
      const words = bold(verdict(world.round.winners, player), 40, WHITE);
      return above(goal, overlay(words, BANNER, pond), scores);
    }
  }
}

/** Draws the ducklings and the ducks on the water. This player's own is on top, in a ring. */
function drawPond(world: World, player: Player): Image {
  const water = ducklingsIn(world).reduce((scene, at) => place(DUCKLING, at, scene), POND);
  const rest = world.ducks
    .filter((duck) => duck.player !== player)
    .reduce((scene, duck) => place(duckPicture(duck), duck.center, scene), water);
  const own = duckOf(world, player);
  return own === undefined ? rest : place(overlay(duckPicture(own), RING), own.center, rest);
}

/** Draws a duck's number, and its score beside that. */
function drawScore({ player, score }: Duck): Image {
  const badge = overlay(bold(String(player), 16, INK), circle(13, "solid", feathersOf(player)));
  return overlay(beside(badge, GAP, bold(String(score), 20, WHITE)), SLOT);
}

/** Places an image at a point of a scene. */
function place(image: Image, { x, y }: Posn, scene: Image): Image {
  return placeImage(image, x, y, scene);
}

/** Tells a player who they are, and what to do. */
function goalOf(player: Player): string {
  return `You are duck ${player}. Lead ${WINNING_SCORE} ducklings to the nest.`;
}

/** Tells a player who has won the round. */
function verdict(winners: readonly Player[], player: Player): string {
  if (winners.includes(player)) return "You win";
  return winners.length === 1 ? `Duck ${winners.join()} wins` : `Ducks ${winners.join(", ")} win`;
}

/** Says how a game stands, for this player's screen reader. */
export function describe(world: World, player: Player): string {
  if (world.round.kind === "won") return `${verdict(world.round.winners, player)}.`;
  const { followers = [], score = 0 } = duckOf(world, player) ?? {};
  return `Duck ${player}: ${followers.length} following, ${score} of ${WINNING_SCORE} in the nest.`;
}
