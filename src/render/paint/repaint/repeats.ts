// Finds the parts of a scene that are worth painting once and copying.
//
// A scene is rebuilt on every frame, and may have come from another thread, so parts are grouped by
// a hash of how they were built. Earlier frames have no say: the same scene gets the same pixels.
import type { Picture } from "../../image.ts";

/** Parts of a scene that have one hash. */
export interface Group {
  readonly hash: number;
  /** Of drawing one of them, where a curved shape or a letter costs 1. */
  readonly cost: number;
  uses: number;
  /** How many stamps they would repay, even if all had to be painted afresh for this frame. */
  stamps: number;
}

// Anything larger is taken for an arrangement of sprites, and searched for those.
const MOST_PARTS = 100;
const MOST_PARTS_IN_A_ROW = 12;
const MOST_AREA = 256 * 256;

/** Copying costs more than drawing one small shape. */
const LEAST_COST = 2;

// A stamp costs about three drawings to make. A few uses seldom share a place within a pixel, unless
// they are tiles, which all do.
const USES_PER_STAMP = 3;
const USES_FOR_ONE_STAMP = 6;
const USES_FOR_MANY_STAMPS = 24;

/** Plain rectangles cost nothing side by side, where they are joined, and this much in layers. */
const LAYER_COST = 0.5;

// A score may change on every frame. A page of long lines hardly will, so each line gets a stamp.
const LETTERS_IN_A_LINE = 10;
const LETTERS_IN_A_PAGE = 120;

/** Is this a text, or a small picture of several parts? */
export function isSprite({ content, parts, width, height }: Picture): boolean {
  if (parts === 1) return content.kind === "text";
  if (parts > MOST_PARTS || width * height > MOST_AREA) return false;
  return parts <= MOST_PARTS_IN_A_ROW || content.kind !== "overlay" || content.as !== "neighbours";
}

/** The group of each costly sprite in a scene, unless none would repay a stamp. */
export function findRepeats(scene: Picture): ReadonlyMap<Picture, Group> | undefined {
  const sprites = costlySprites(scene);
  return areEnough(sprites) ? groupsOf(sprites) : undefined;
}

/** The outermost sprites that cost more to draw than to copy, from front to back. */
function costlySprites(scene: Picture): readonly Picture[] {
  const sprites: Picture[] = [];
  const waiting: Picture[] = [];
  // Bricks and tiles come in rows of one picture, whose cost need not be added up again.
  let last: Picture | undefined;
  let isCostly = false;

  /** Takes note of a picture, and gives the one to look at next. */
  function lookAt(picture: Picture): Picture | undefined {
    if (picture === last || isSprite(picture)) {
      if (picture !== last) isCostly = costOf(picture) >= LEAST_COST;
      if (isCostly) sprites.push(picture);
      last = picture;
      return waiting.pop();
    }
    const { content } = picture;
    if (content.kind === "overlay" && !isPlainRow(picture)) {
      if (content.front === last && !isCostly) return content.back;
      waiting.push(content.back);
      return content.front;
    }
    return picture.parts > 1 && "inner" in content ? content.inner : waiting.pop();
  }

  for (let next = lookAt(scene); next !== undefined;) next = lookAt(next);
  return sprites;
}

/** Might these or their parts repay a stamp, if all were alike? A score and a player or two cannot. */
function areEnough(sprites: readonly Picture[]): boolean {
  let [uses, total] = [0, 0];
  return sprites.some((sprite) => {
    const cost = costOf(sprite);
    uses += sprite.parts === 1 ? 1 : cost / LEAST_COST;
    total += cost;
    return uses >= USES_FOR_ONE_STAMP || total >= LETTERS_IN_A_PAGE;
  });
}

function groupsOf(sprites: readonly Picture[]): ReadonlyMap<Picture, Group> | undefined {
  const byPicture = new Map<Picture, Group>();
  const byHash = new Map<number, Group>();
  /** The sprites to count. The parts of one that has been met before are not among them. */
  const met: Picture[] = [];

  /** Hashes a sprite and counts its parts, but not those that it turns or scales in its own way. */
  function visit(picture: Picture, isCounted: boolean): number {
    const { content, width, height } = picture;
    const cost = isCounted ? costOf(picture) : 0;
    const isCostly = cost >= LEAST_COST;
    const metBefore = met.length;
    let group = isCostly ? byPicture.get(picture) : undefined;
    let hash = mix(content.kind.length, width, height);
    if (group !== undefined) {
      hash = group.hash;
    } else if (content.kind === "overlay") {
      hash = mix(hash, content.frontX - content.backX, content.frontY - content.backY);
      hash = mix(hash, visit(content.front, isCostly), visit(content.back, isCostly));
    } else if (content.kind === "label") {
      hash = mixIn(visit(content.inner, isCostly), content.name);
    } else if (content.kind === "crop") {
      hash = mix(hash ^ visit(content.inner, isCostly), content.x, content.y);
    } else if (content.kind === "transform") {
      hash = mix(hash ^ visit(content.inner, false), content.matrix.a, content.matrix.b);
    } else if (content.kind !== "bitmap") {
      const { rgb, alpha, stroke } = content.ink;
      hash = mixIn(mix(hash, alpha, stroke?.width ?? -1), rgb);
      if (content.kind === "text") hash = mixIn(hash, content.text);
    }
    if (!isCostly) return hash;
    group ??= byHash.get(hash);
    if (group === undefined) byHash.set(hash, (group = { hash, cost, uses: 0, stamps: 0 }));
    else if (met.length > metBefore) met.length = metBefore;
    byPicture.set(picture, group);
    met.push(picture);
    return hash;
  }

  for (const sprite of sprites) {
    if (byPicture.has(sprite)) met.push(sprite);
    else visit(sprite, true);
  }
  const lines: Group[] = [];
  let hasRepeats = false;
  for (const picture of met) {
    const group = byPicture.get(picture) as Group;
    group.uses += 1;
    group.stamps = stampsFor(group.uses);
    hasRepeats ||= group.stamps > 0;
    if (picture.content.kind === "text" && group.cost >= LETTERS_IN_A_LINE) lines.push(group);
  }
  const isPage = lines.reduce((sum, line) => sum + line.cost, 0) >= LETTERS_IN_A_PAGE;
  if (isPage) for (const line of lines) line.stamps = line.uses;
  return isPage || hasRepeats ? byPicture : undefined;
}

function costOf({ content }: Picture): number {
  switch (content.kind) {
    case "overlay":
      return (
        costOf(content.front) +
        costOf(content.back) +
        (content.as === "neighbours" ? 0 : LAYER_COST)
      );
    case "crop":
    case "transform":
    case "label":
      return costOf(content.inner);
    case "bitmap":
      return -Infinity; // it is a copy already, so whatever holds one is left alone
    case "text":
      return content.text.length;
    default:
      return content.kind === "rectangle" && !content.ink.stroke ? 0 : 1;
  }
}

function stampsFor(uses: number): number {
  if (uses >= USES_FOR_MANY_STAMPS) return Math.floor(uses / USES_PER_STAMP);
  return uses >= USES_FOR_ONE_STAMP ? 1 : 0;
}

/** Is this a row or a column with one shape for each cell, as on a board? It holds no sprite. */
function isPlainRow({ content, parts, words, width, height }: Picture): boolean {
  if (content.kind !== "overlay" || content.as !== "neighbours" || words > 0) return false;
  const cell = content.back;
  return cell.parts === 1 && (parts * cell.width === width || parts * cell.height === height);
}

/** Stirs two numbers, to a few decimal places, into a hash that is a small integer. */
function mix(hash: number, one: number, other: number): number {
  const stirred = Math.imul(hash ^ (one * 1021), 0x9e3779b1);
  return Math.imul(stirred ^ (stirred >>> 15) ^ (other * 1021), 0x85ebca6b) >> 2;
}

function mixIn(hash: number, text: string): number {
  for (let at = 0; at < text.length; at += 1)
    hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}
