import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { anyBall, anyPaddleX, type Ball } from "./breakout-data.ts";

interface World {
  readonly ball: Ball;
  readonly paddle: number;
}

type Prize =
  | { readonly kind: "coins"; readonly count: number }
  | { readonly kind: "double" }
  | { readonly kind: "dud" };

const WAITING: Ball = { kind: "waiting" };

const caption: Exercise<[Ball], string> = {
  name: "caption",
  solution: (ball) => {
    switch (ball.kind) {
      case "waiting":
        return "Ready";
      case "flying":
        return ball.velocity.y < 0 ? "Up" : "Down";
      case "lost":
        return "Lost";
    }
  },
  inputs: fc.tuple(anyBall),
  faults: {
    "Try a ball that has not been served.": (ball) =>
      ball.kind === "waiting" ? "Lost" : caption.solution(ball),
    "Try a lost ball.": (ball) => (ball.kind === "lost" ? "Ready" : caption.solution(ball)),
    "A flying ball has two cases of its own. Try one that is rising.": (ball) =>
      ball.kind === "flying" ? "Down" : caption.solution(ball),
    "A flying ball has two cases of its own. Try one that is falling.": (ball) =>
      ball.kind === "flying" ? "Up" : caption.solution(ball),
  },
};

const fetchBall: Exercise<[World], World> = {
  name: "fetchBall",
  solution: (world) => (world.ball.kind === "lost" ? { ...world, ball: WAITING } : world),
  inputs: fc.tuple(anyBall, anyPaddleX).map(([ball, paddle]) => [{ ball, paddle }]),
  faults: {
    "Try a lost ball.": (world) => world,
    "Try a ball that is still in flight.": (world) => ({ ...world, ball: WAITING }),
    "Lose the ball with the paddle away from where it starts, and check the whole world.": (
      world,
    ) => (world.ball.kind === "lost" ? { ball: WAITING, paddle: 200 } : world),
  },
};

const collect: Exercise<[number, Prize], number> = {
  name: "collect",
  solution: (score, prize) => {
    switch (prize.kind) {
      case "coins":
        return score + 10 * prize.count;
      case "double":
        return 2 * score;
      case "dud":
        return score;
    }
  },
  inputs: fc.tuple(
    fc.nat(100),
    fc.oneof(
      fc.integer({ min: 1, max: 9 }).map((count): Prize => ({ kind: "coins", count })),
      fc.constantFrom<Prize>({ kind: "double" }, { kind: "dud" }),
    ),
  ),
  faults: {
    "Try more than one coin.": (score, prize) =>
      prize.kind === "coins" ? score + 10 : collect.solution(score, prize),
    "Try coins for a player who has some points already.": (score, prize) =>
      collect.solution(prize.kind === "coins" ? 0 : score, prize),
    "Try a double for a player who has some points already.": (score, prize) =>
      prize.kind === "double" ? score : collect.solution(score, prize),
    "Try a dud for a player who has some points already.": (score, prize) =>
      prize.kind === "dud" ? 0 : collect.solution(score, prize),
  },
};

export default [caption, fetchBall, collect];
