import { element, on } from "../../host/browser/dom.ts";
import type { Player } from "../../world/players/event.ts";

/** The buttons that add and remove players, and the slider that delays their inputs. */
export interface Toolbar {
  readonly element: HTMLElement;
  /** In milliseconds. */
  delay(): number;
  show(players: readonly Player[], may: { readonly add: boolean; readonly remove: boolean }): void;
}

export interface ToolbarActions {
  readonly onAdd: () => void;
  readonly onRemove: (player: Player) => void;
  /** Gives the keyboard back to the game. */
  readonly refocus: () => void;
}

/** In milliseconds: worse than any network that a game can be played on. */
const LONGEST_DELAY = 1000;

export function createToolbar({ onAdd, onRemove, refocus }: ToolbarActions): Toolbar {
  const add = button("Add a player", onAdd);
  const removals = element("span", { class: "big-bang-removals" });
  const range = { type: "range", max: String(LONGEST_DELAY), step: "10", value: "0" };
  const slider = element("input", { ...range, "aria-label": "Delay, in milliseconds" });
  const amount = element("span", { class: "big-bang-amount" }, "0 ms");
  const delay = element("span", { class: "big-bang-delay" }, "Delay", slider, amount);

  function removal(player: Player): HTMLElement {
    const made = button(String(player), () => {
      if (made.matches(":focus")) add.focus(); // this button is about to go
      onRemove(player);
    });
    made.setAttribute("aria-label", `Remove player ${player}`);
    return made;
  }

  on(slider, "input", () => (amount.textContent = `${slider.value} ms`));
  on(slider, "click", refocus);

  return {
    element: element("div", { class: "big-bang-toolbar" }, add, removals, delay),
    delay: () => slider.valueAsNumber,
    show(players, may) {
      const buttons = players.map(removal);
      removals.replaceChildren(...(players.length > 0 ? ["Remove", ...buttons] : []));
      for (const each of buttons) each.setAttribute("aria-disabled", String(!may.remove));
      add.setAttribute("aria-disabled", String(!may.add));
    },
  };
}

/** It stays in the tab order when it is unavailable, and a click leaves the keys with the game. */
function button(words: string, action: () => void): HTMLElement {
  const made = element("button", { type: "button" }, words);
  on(made, "mousedown", (event) => event.preventDefault());
  on(made, "click", () => {
    if (made.getAttribute("aria-disabled") !== "true") action();
  });
  return made;
}
