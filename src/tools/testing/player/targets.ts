import type { Box } from "../../../math/box.ts";
import { expectImage, type Picture } from "../../../render/image.ts";
import { labeledBoxes } from "../../../render/labels.ts";
import { childrenOf, isContainer } from "../../../values/parts.ts";
import type { Program } from "../../../world/program.ts";
import { sceneOf } from "../../../world/scene.ts";
import type { Dice } from "../search/dice.ts";

/** What there is to point at in a scene. */
export interface Targets {
  /** The size of the canvas. */
  readonly width: number;
  readonly height: number;
  readonly scene: Picture;
  /** The boxes of each label. One button is as likely a target as sixty bricks together. */
  readonly labelled: readonly (readonly Box[])[];
}

/** Gives a function that finds the targets in a world. The first scene it draws sets the size. */
export function createTargetFinder<W>(
  program: Program<W>,
  onDraw: (shapes: number) => void,
): (world: W) => Targets {
  let size = program.size;
  let last: { readonly world: W; readonly targets: Targets } | undefined;
  return (world) => {
    if (last !== undefined && last.world === world) return last.targets;
    const scene = expectImage("toDraw", "its result", sceneOf(program, world));
    const { width, height } = (size ??= { width: scene.width, height: scene.height });
    onDraw(scene.parts);
    const boxesByName = new Map<string, Box[]>();
    for (const { name, box } of labeledBoxes(scene)) {
      if (boxesByName.get(name)?.push(box) === undefined) boxesByName.set(name, [box]);
    }
    last = { world, targets: { width, height, scene, labelled: [...boxesByName.values()] } };
    return last.targets;
  };
}

/** The box of any one shape in a scene. Whatever is turned or scaled counts as a single shape. */
export function someShape(dice: Dice, scene: Picture): Box {
  let [part, left, top] = [scene, 0, 0];
  for (let index = dice.below(scene.parts); ;) {
    const { content } = part;
    if (content.kind === "label") {
      part = content.inner;
    } else if (content.kind !== "overlay") {
      return { left, top, width: part.width, height: part.height };
    } else if (index < content.front.parts) {
      [part, left, top] = [content.front, left + content.frontX, top + content.frontY];
    } else {
      index -= content.front.parts;
      [part, left, top] = [content.back, left + content.backX, top + content.backY];
    }
  }
}

const MOST_TRIES = 4;
const DEEPEST = 8;

/** A part of a world that passes a test, if a few random descents meet one. */
export function somePart(dice: Dice, world: unknown, test: (part: unknown) => boolean): unknown {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    for (let [part, depth] = [world, 0]; depth < DEEPEST; depth++) {
      if (test(part)) return part;
      if (!isContainer(part)) break;
      part = dice.oneOf(childrenOf(part));
    }
  }
  return undefined;
}
