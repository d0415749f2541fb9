import { element } from "../../host/browser/dom.ts";
import { createPageHost } from "../../host/browser/page-host.ts";
import type { Host, Setup } from "../../host/host.ts";
import { imageHeight, imageWidth } from "../../render/index.ts";
import type { WorldEvent } from "../../world/event.ts";
import type { Player } from "../../world/players/event.ts";
import type { Size } from "./layout.ts";

/** One player's view of the game, under a caption. It has no clock and no speaker of its own. */
export interface Pane {
  readonly element: HTMLElement;
  readonly host: Host;
  readonly canvas: HTMLCanvasElement;
  /** The help line and the touch buttons, which are on the page only while this pane is chosen. */
  readonly controls: readonly Element[];
  /** Undefined until it has a scene, unless the setup has a size. */
  readonly size: () => Size | undefined;
  setChosen(isChosen: boolean): void;
}

export interface PaneListener {
  readonly onEvent: (event: WorldEvent) => void;
  /** Its first scene has given it a size. */
  readonly onSized: () => void;
}

const ignore = (): void => undefined;

export function createPane(
  parent: Element,
  player: Player,
  setup: Setup,
  { onEvent, onSized }: PaneListener,
): Pane {
  const word = element("span", { class: "big-bang-word" }, "Player ");
  const keys = element("span", { class: "big-bang-has-keys" }, " has the keys");
  const caption = element("div", { class: "big-bang-caption" }, word, String(player), keys);
  const view = element("div", { class: "big-bang-view" });
  const root = element("div", { class: "big-bang-pane", "data-player": String(player) });
  root.append(caption, view);
  parent.append(root);

  const page = createPageHost(view);
  const own = { name: `${setup.name}, player ${player}`, wantsTicks: false, hasSound: false };
  page.open({ ...setup, ...own }, { onEvent, onFrame: ignore, onSave: ignore });
  const controls = [...view.querySelectorAll(".big-bang-help, .big-bang-touch")];
  for (const each of controls) each.remove();
  const speech = view.querySelector(".big-bang-speech");
  let { size } = setup;

  return {
    element: root,
    host: {
      ...page,
      show(next) {
        page.show(next);
        if (size !== undefined) return;
        size = { width: imageWidth(next.scene), height: imageHeight(next.scene) };
        onSized();
      },
    },
    canvas: view.querySelector("canvas") as HTMLCanvasElement,
    controls,
    size: () => size,
    setChosen(isChosen) {
      root.classList.toggle("big-bang-chosen", isChosen);
      speech?.setAttribute("aria-live", isChosen ? "polite" : "off");
    },
  };
}
