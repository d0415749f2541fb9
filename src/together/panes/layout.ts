// How large the panes are, and how many stand in a row.

/** A width and a height, in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly columns: number;
  /** The width of each pane's scene. */
  readonly width: number;
  /** If they are too small to play in: the size at which the chosen one stands above them. */
  readonly enlarged?: Size;
}

/** In pixels: the space between two panes, and the height of a pane's caption. */
export const GAP = 8;
export const CAPTION = 22;

/** A pane is large enough to play in at half its scene's size, or at this width. */
const PLAYABLE_SCALE = 0.5;
const PLAYABLE_WIDTH = 280;

/** Under an enlarged pane, the widths of the others. The least is as much as a finger needs. */
const [LEAST_WIDTH, MOST_WIDTH] = [30, 130];

/** How much of the height they leave to the enlarged one, if they can. */
const ENLARGED_SHARE = 0.7;

/** The largest panes that fit in the room. A scene is never shown larger than it is. */
export function layoutOf(count: number, scene: Size, room: Size): Layout {
  const equal = equalPanes(count, scene, room);
  if (count === 1 || equal.width >= Math.min(PLAYABLE_SCALE * scene.width, PLAYABLE_WIDTH)) {
    return equal;
  }
  const strip = equalPanes(count, scene, { ...room, height: (1 - ENLARGED_SHARE) * room.height });
  const width = Math.max(LEAST_WIDTH, Math.min(MOST_WIDTH, strip.width));
  const fitting = Math.max(1, Math.floor((room.width + GAP) / (width + GAP)));
  const rows = Math.ceil(count / fitting);
  const rest = room.height - rows * (heightAt(width, scene) + CAPTION + GAP);
  const large = widthIn({ ...room, height: Math.max(rest, room.height / 2) }, scene);
  const enlarged = { width: large, height: heightAt(large, scene) };
  return large > equal.width ? { columns: Math.ceil(count / rows), width, enlarged } : equal;
}

function equalPanes(count: number, scene: Size, room: Size): Layout {
  const inRowsOf = (columns: number): Layout => {
    const share = (length: number, parts: number): number => (length + GAP) / parts - GAP;
    const height = share(room.height, Math.ceil(count / columns)) - CAPTION;
    return { columns, width: widthIn({ width: share(room.width, columns), height }, scene) };
  };
  return Array.from({ length: count }, (_, rows) => inRowsOf(Math.ceil(count / (rows + 1)))).reduce(
    (best, next) => (next.width > best.width ? next : best),
  );
}

function widthIn(space: Size, scene: Size): number {
  const fitted = Math.min(space.width, (space.height * scene.width) / scene.height);
  return Math.min(scene.width, Math.floor(fitted));
}

function heightAt(width: number, scene: Size): number {
  return Math.ceil((width * scene.height) / scene.width);
}
