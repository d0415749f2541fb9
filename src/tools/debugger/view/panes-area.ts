import type { Setup } from "../../../host/host.ts";
import type { Image } from "../../../render/index.ts";
import type { Pane } from "../../../together/panes/pane.ts";
import { createPanes } from "../../../together/panes/panes.ts";
import type { Player } from "../../../world/players/event.ts";
import type { Seats } from "../../../world/players/roster.ts";
import type { State } from "../protocol.ts";
import { fitStage, type Area } from "./area.ts";
import { createPointerReadout, type PointerReadout } from "./pointer-readout.ts";
import type { Send } from "./throttle.ts";

/** What a player was last known to see, and to be told. */
interface Sight {
  readonly scene: Image | undefined;
  readonly words: string;
}

/** The stage is made wide enough for at most this many panes in a row. */
const MOST_ABREAST = 4;

/** A game for several, in the same panes as under `playTogether`. */
export function createPanesArea(stage: HTMLElement, setup: Setup, seats: Seats, send: Send): Area {
  const panes = createPanes(stage, setup, seats, {
    onInput: (event) => send({ kind: "event", event }),
    onAdd: () => send({ kind: "add-player" }),
    onRemove: (player) => send({ kind: "remove-player", player }),
    // A pane may be chosen in the middle of showing a report, which has to be finished first.
    onChoose: (player) => queueMicrotask(() => send({ kind: "choose-player", player })),
  });
  const painted = new WeakMap<Pane, Sight & { readonly readout: PointerReadout }>();
  let sights = new Map<Player, Sight>();

  function paint(player: Player, { scene, words }: Sight, isFinal: boolean): void {
    const pane = panes.paneOf(player) as Pane;
    const last = painted.get(pane);
    if (scene === undefined || (scene === last?.scene && words === last.words)) return;
    pane.host.show({ scene, isFinal, describe: () => words });
    const readout = last?.readout ?? addReadout(pane);
    readout.show(scene);
    painted.set(pane, { scene, words, readout });
  }

  /** Otherwise the buttons below would move from under the pointer, as a seek takes panes away. */
  function keepHeight(isKept: boolean): void {
    const { style } = panes.element;
    if (!isKept) style.minHeight = "";
    else if (style.minHeight === "") style.minHeight = `${panes.element.offsetHeight}px`;
  }

  function addReadout({ canvas, size }: Pane): PointerReadout {
    const { width, height } = size() ?? canvas;
    const readout = createPointerReadout(canvas, { width, height });
    canvas.after(readout.element);
    fitStage(stage, { width: Math.min(seats.max, MOST_ABREAST) * width, height });
    return readout;
  }

  return {
    bar: panes.bar,
    show({ state, panes: reported, details }) {
      if (reported === undefined) return;
      keepHeight(state.mode !== "playing");
      const earlier = sights;
      sights = new Map(
        reported.map(({ player, scene }) => {
          const last = earlier.get(player);
          const words = details?.descriptions?.[player] ?? last?.words ?? "";
          return [player, { scene: scene ?? last?.scene, words }];
        }),
      );
      panes.seat(
        reported.map(({ player, size }) => ({ player, size })),
        takesEvents(state),
      );
      for (const [player, sight] of sights) paint(player, sight, state.isOver);
    },
    enter({ mode }) {
      for (const player of sights.keys()) {
        painted.get(panes.paneOf(player) as Pane)?.readout.setPaused(mode === "paused");
      }
      panes.enter(mode === "playing" ? "playing" : "paused");
    },
    focus: panes.focus,
    close: () => panes.enter("closed"),
  };
}

/** A player can come or go only at the end of a play that can go on. */
function takesEvents({ mode, step, lastStep, isOver, problem }: State): boolean {
  return mode !== "replaying" && step === lastStep && !isOver && problem === undefined;
}
