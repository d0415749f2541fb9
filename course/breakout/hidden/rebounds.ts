// One odd bounce may be two bounces in a tick, or a rounded corner. A fault shows in most of them.
import { addPosn, centerOf, scalePosn, type Box } from "big-bang-ts";
import { Failure, shared, type Submission } from "big-bang-ts/course";
import { liveStudy, runsOf, untested } from "../checks/evidence.ts";
import { bricksBeside, flips, strideOf, type Move } from "../player/moves.ts";
import { core, holds } from "../player/sight.ts";
import { hitsIn, type Hit } from "./hits.ts";
import { wander } from "./wandering.ts";

const ENOUGH = 4;

/** Side hits and double hits are rare, so the player goes back and hunts for more. */
const evidence = shared(async (submission) => {
  const { court } = await liveStudy(submission, "brick");
  const runs = [...runsOf(court)];
  const hits = new Map(hitsIn(runs));
  for await (const more of wander(court, () => budgetFor([...hits.values()]))) {
    runs.push(...more);
    for (const [key, hit] of hitsIn(more)) hits.set(key, hit);
  }
  return { hits: [...hits.values()], runs };
});

/** In ticks. The less is known, and the worse it looks, the longer the hunt. */
function budgetFor(hits: readonly Hit[]): number {
  const sides = sideHits(hits);
  if (sides.length < ENOUGH && !sides.some((hit) => hit.flipped.x)) return 40_000;
  const doubles = doubleHits(hits);
  if (doubles.length < ENOUGH && doubles.some(goesOn)) return 40_000;
  if (doubles.length === 0) return 15_000;
  return sides.length < ENOUGH || doubles.length < ENOUGH / 2 ? 8000 : 0;
}

export async function bricksReturn(submission: Submission): Promise<undefined> {
  const { hits, runs } = await evidence(submission);
  const singles = hits.filter((hit) => hit.count === 1 && hit.face === "y");
  expectFew(singles, goesOn, "The ball breaks a brick, and goes straight on.");
  const tunnel = tunnelAmong(runs);
  if (tunnel === undefined || mostOf(doubleHits(hits), goesOn, 1) !== undefined) return undefined;
  throw new Failure("The ball passes through a brick, and the brick still stands.", tunnel.frame);
}

/** The hits of a ball that bounces off bricks. One that does not keeps no rule about how it turns. */
async function reboundsOf(submission: Submission): Promise<readonly Hit[]> {
  const { hits, runs } = await evidence(submission);
  const flat = hits.filter((hit) => hit.face === "y" && hit.count === 1);
  const isGhost = hits.every(goesOn) && tunnelAmong(runs) !== undefined;
  if (!isGhost && mostOf(flat, goesOn) === undefined) return hits;
  throw new Failure("The ball does not bounce off bricks, so it flips in neither direction.");
}

export async function flipsRightWay(submission: Submission): Promise<string | undefined> {
  const hits = await reboundsOf(submission);
  const flat = hits.filter((hit) => hit.face === "y" && hit.count === 1);
  const sides = sideHits(hits).filter((hit) => hit.count === 1);
  const turned = flat.filter((hit) => !goesOn(hit));
  const square = turned.filter((hit) => hit.isSquare);
  expectFew(turned, (hit) => !hit.flipped.y, "A hit from above or below does not flip y.");
  expectFew(square, (hit) => hit.flipped.x, "A hit from above or below flips x as well as y.");
  expectFew(sides, (hit) => !hit.flipped.x, "A hit on the side of a brick does not flip x.");
  return sides.length < 2 ? untested("a clear hit on a brick's side") : undefined;
}

export async function flipsOnce(submission: Submission): Promise<string | undefined> {
  const hits = await reboundsOf(submission);
  const singles = hits.filter((hit) => hit.count === 1 && hit.face === "y");
  const canFlip = mostOf(singles, (hit) => !hit.flipped.y) === undefined;
  const doubles = canFlip ? doubleHits(hits) : [];
  const words = "The ball hits two bricks in one move and goes straight on: it flipped twice.";
  const wrong = mostOf(doubles, (hit) => !hit.flipped.y, 1);
  if (wrong !== undefined) throw failureAt(wrong, words);
  return doubles.length === 0 ? untested("a bounce off two bricks at once") : undefined;
}

function sideHits(hits: readonly Hit[]): readonly Hit[] {
  return hits.filter((hit) => hit.face === "x");
}

function doubleHits(hits: readonly Hit[]): readonly Hit[] {
  return hits.filter((hit) => hit.count === 2 && hit.face === "y");
}

function goesOn({ flipped }: Hit): boolean {
  return !flipped.x && !flipped.y;
}

/** The first of these hits to go wrong, if at least `least` do, and most do. */
function mostOf(hits: readonly Hit[], isWrong: (hit: Hit) => boolean, least = 2): Hit | undefined {
  const wrong = hits.filter(isWrong);
  return wrong.length >= least && wrong.length > 0.6 * hits.length ? wrong[0] : undefined;
}

function expectFew(hits: readonly Hit[], isWrong: (hit: Hit) => boolean, words: string): void {
  const wrong = mostOf(hits, isWrong);
  if (wrong !== undefined) throw failureAt(wrong, words);
}

function failureAt(hit: Hit, words: string): Failure {
  return new Failure(`${words} The picture and the trace end just before the hit.`, hit.before);
}

/** The first move through a brick, if there are such moves in several places. */
function tunnelAmong(runs: readonly (readonly Move[])[]): Move | undefined {
  const tunnels = runs.flatMap((run) => tunnelIn(run) ?? []);
  return new Set(tunnels.map(({ at }) => JSON.stringify(at))).size < 3 ? undefined : tunnels[0];
}

/** A move that takes the ball through the heart of a brick, with no turn and no harm to the brick. */
function tunnelIn(run: readonly Move[]): Move | undefined {
  return run.find((move, index) => {
    const crossed = bricksBeside(move).find((brick) => crosses(move, core(brick)));
    if (crossed === undefined || index < 2) return false;
    const around = run.slice(index - 2, index + 4);
    const later = around[5]?.frame.labeled("brick") ?? [];
    const stands = later.some((brick) => holds(core(brick), centerOf(crossed)));
    return stands && !flips(around, "x") && !flips(around, "y");
  });
}

function crosses(move: Move, box: Box): boolean {
  const steps = Math.ceil(strideOf(move) / 2);
  return Array.from({ length: steps }, (_, n) =>
    addPosn(move.at, scalePosn(-n / steps, move.by)),
  ).some((point) => holds(box, point));
}
