// Every player of a game on one page. This holds no world: `playTogether` and the debugger each tell
// it who is there and what they see, and hear from it what they do.
import { element, on } from "../../host/browser/dom.ts";
import { addStylesheet } from "../../host/browser/stylesheet.ts";
import type { Phase, Setup } from "../../host/host.ts";
import { by, type Player, type SharedEvent } from "../../world/players/event.ts";
import type { Seats } from "../../world/players/roster.ts";
import { createBoard } from "./board.ts";
import { createDelay } from "./delay.ts";
import { createPane, type Pane } from "./pane.ts";
import { RULES } from "./stylesheet.ts";
import { createToolbar } from "./toolbar.ts";

export interface Panes {
  readonly element: HTMLElement;
  /** Where a mute button goes. */
  readonly bar: HTMLElement;
  /** Leaves a pane for just these players. `mayChange` says whether others can be added, or they removed. */
  seat(players: readonly Seated[], mayChange: boolean): void;
  paneOf(player: Player): Pane | undefined;
  /** The player who gets the keys, and is heard. */
  chosen(): Player | undefined;
  /** Input flows only while "playing". Leaving that forgets whatever is still on its way. */
  enter(phase: Phase): void;
  readonly focus: () => void;
}

/** A player, with the size of their canvas if it is not to be that of their first scene. */
export interface Seated {
  readonly player: Player;
  readonly size: Setup["size"];
}

export interface PanesListener {
  /** An input by a player, after its delay. */
  readonly onInput: (event: SharedEvent) => void;
  readonly onAdd: () => void;
  readonly onRemove: (player: Player) => void;
  readonly onChoose: (player: Player) => void;
}

/** Adds the panes, as yet with nobody in them, to the end of `parent`. */
export function createPanes(
  parent: Element,
  setup: Setup,
  { max }: Seats,
  listener: PanesListener,
): Panes {
  const panes = new Map<Player, Pane>();
  const paneOf = (player: Player | undefined): Pane | undefined => panes.get(player ?? 0);
  const delay = createDelay(listener.onInput);
  const board = createBoard(() => [...panes.values()].map((pane) => pane.size()));
  const toolbar = createToolbar({ ...listener, refocus: focus });
  const controls = element("div", { class: "big-bang big-bang-controls" });
  const root = element("div", { class: "big-bang-panes" }, element("style", {}, RULES));
  let phase: Phase = "paused";
  let chosen: Player | undefined;
  /** Whoever was last clicked. They are chosen again if they come back, as they can in the debugger. */
  let preferred: Player | undefined;
  let seating = "";
  /** Was the focus asked for while there was no pane to take it? */
  let owesFocus = false;

  function focus(): void {
    owesFocus = chosen === undefined;
    paneOf(chosen)?.canvas.focus({ preventScroll: true });
  }

  function choose(player: Player | undefined): void {
    const [last, next] = [paneOf(chosen), paneOf(player)];
    if (last === next) return;
    chosen = player;
    last?.setChosen(false);
    next?.setChosen(true);
    controls.replaceChildren(...(next?.controls ?? []));
    if (phase === "playing") {
      // A touch button can be held in a pane that has no focus to lose.
      last?.host.enter("paused");
      last?.host.enter(phase);
    }
    if (player !== undefined) listener.onChoose(player);
  }

  function open({ player, size }: Seated): void {
    const pane = createPane(
      board.grid,
      player,
      { ...setup, size },
      {
        onEvent(event) {
          if (phase !== "playing" || !panes.has(player)) return;
          delay.add(player, by(player, event), toolbar.delay());
        },
        onSized: board.arrange,
      },
    );
    const take = (): void => pane.canvas.focus({ preventScroll: true });
    on(pane.canvas, "focus", () => {
      if (player !== chosen) choose((preferred = player));
    });
    // A finger that drags on a canvas makes no click. Elsewhere, it may only be scrolling.
    on(pane.canvas, "pointerdown", take);
    on(pane.element, "mousedown", (event) => {
      event.preventDefault();
      take();
    });
    panes.set(player, pane);
    pane.host.enter(phase);
  }

  function close(player: Player, pane: Pane): void {
    panes.delete(player);
    delay.drop(player);
    pane.host.enter("closed");
    pane.element.remove();
    if (player === chosen) chosen = undefined;
  }

  function seat(seated: readonly Seated[], mayChange: boolean): void {
    const next = JSON.stringify([seated, mayChange]);
    if (next === seating) return;
    seating = next;
    const players = seated.map(({ player }) => player);
    const hadFocus = board.grid.matches(":focus-within");
    // Those that stay keep their order, so a pane cannot stay behind one that is opened.
    let kept = 0;
    for (const [player, pane] of panes) {
      if (isPaneFor(seated[kept], player, pane)) kept += 1;
      else close(player, pane);
    }
    seated.slice(kept).forEach(open);
    choose(players.find((player) => player === preferred) ?? chosen ?? players[0]);
    if (players.length === 0) controls.replaceChildren();
    else if (hadFocus || owesFocus || board.grid.matches(":focus-within")) focus();
    toolbar.show(players, { add: mayChange && players.length < max, remove: mayChange });
    board.arrange();
  }

  root.append(board.element, controls, toolbar.element);
  addStylesheet(parent);
  parent.append(root);

  return {
    element: root,
    bar: toolbar.element,
    seat,
    paneOf,
    chosen: () => chosen,
    enter(next) {
      if (next === phase) return;
      phase = next;
      for (const [player, pane] of panes) {
        delay.drop(player);
        pane.host.enter(next);
      }
      if (next === "closed") board.close();
    },
    focus,
  };
}

function isPaneFor(seated: Seated | undefined, player: Player, pane: Pane): boolean {
  const { size = pane.size() } = seated ?? {};
  return seated?.player === player && JSON.stringify(size) === JSON.stringify(pane.size());
}
