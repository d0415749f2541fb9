import { imageHeight, imageWidth, type Image } from "../../../render/index.ts";
import type { Player } from "../../../world/players/event.ts";
import type { PaneReport } from "../protocol.ts";
import { resultAt, type Scenes } from "./step-result.ts";
import type { Timeline } from "./timeline.ts";

type Size = NonNullable<PaneReport["size"]>;

/** Gives a report on each player's pane, leaving out the scenes that the view already has. */
export function createPaneReporter(timeline: Timeline): (scenes: Scenes) => readonly PaneReport[] {
  const sizes = new Map<Player, Size>();
  let sent: Scenes = new Map();

  /** A canvas has the size of its player's first scene, whichever step is shown first. */
  function sizeOf(player: Player, shown: Image | undefined): Size | undefined {
    const known = timeline.common.size ?? sizes.get(player);
    if (known !== undefined || shown === undefined) return known;
    const scene = resultAt(timeline, timeline.events.joinOf(player)).scenes?.get(player) ?? shown;
    return sizes.set(player, { width: imageWidth(scene), height: imageHeight(scene) }).get(player);
  }

  return (scenes) => {
    const last = sent;
    sent = scenes;
    return [...scenes].map(([player, scene]) => ({
      player,
      size: sizeOf(player, scene),
      scene: scene === last.get(player) ? undefined : scene,
    }));
  };
}
