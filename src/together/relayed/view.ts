// What stands around a game through a relay: a form that asks for the room, and then a bar.
import { element } from "../../host/browser/dom.ts";
import { CODE_IN_WORDS, freshRoomCode, roomCodeIn } from "./address.ts";

// As in the game's own stylesheet, :where() lets any rule of the page's override these.
const RULES = `
:where(.big-bang-relayed) { max-width: 100%; font: 14px/1.5 system-ui, sans-serif }
:where(.big-bang-relayed button, .big-bang-rooms input) { min-height: 32px; font: inherit }
:where(.big-bang-rooms) { display: grid; gap: 12px; max-width: 20rem; padding: 16px 0; font-size: 16px }
:where(.big-bang-rooms > *) { margin: 0; min-width: 0 }
:where(.big-bang-rooms > strong) { font-size: 1.5em; overflow-wrap: anywhere }
:where(.big-bang-rooms button) { min-height: 44px; padding: 0 16px }
:where(.big-bang-rooms div) { display: flex; gap: 8px }
:where(.big-bang-rooms input) { flex: 1; width: 0; padding: 0 8px; text-transform: uppercase }
:where(.big-bang-room) {
  display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; margin-bottom: 8px;
  width: 0; min-width: max(100%, min(26rem, 90vw));
}
:where(.big-bang-room > span) { margin-right: auto }
:where(.big-bang-room b) { font: bold 20px monospace; letter-spacing: 2px; user-select: all }
:where(.big-bang-room p) { flex: 100%; margin: 0; overflow-wrap: anywhere }
`;

/** Adds a place for the form and the game to `parent`. */
export function addPlace(parent: Element): HTMLElement {
  const place = element("div");
  parent.append(element("div", { class: "big-bang-relayed" }, element("style", {}, RULES), place));
  return place;
}

function button(label: string, onClick: () => void): HTMLButtonElement {
  const made = element("button", { type: "button" }, label);
  made.onclick = onClick;
  return made;
}

/** Asks for a room's code, or offers a new room. */
export function roomForm(
  name: string,
  onRoom: (room: string, isTyped: boolean) => void,
): HTMLElement {
  const label = "Room code";
  const box = element("input", { "aria-label": label, autocomplete: "off", spellcheck: "false" });
  const problem = element("p", { role: "alert" });
  const form = element(
    "form",
    { class: "big-bang-rooms" },
    element("strong", {}, name),
    button("Start a new room", () => onRoom(freshRoomCode(), false)),
    element("p", {}, "Or type the room code that another player gave you:"),
    element("div", {}, box, button("Join", join)),
    problem,
  );

  function join(): void {
    const room = roomCodeIn(box.value);
    if (room !== undefined) {
      onRoom(room, true);
      return;
    }
    problem.textContent = `A room code has ${CODE_IN_WORDS}.`;
    box.focus();
  }

  // A sandboxed frame may not submit a form, so Enter is heard as a key.
  box.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    join();
  };
  return form;
}

export interface BarActions {
  readonly save: () => void;
  readonly playAgain: () => void;
  /** There is none where the program has chosen the room. */
  readonly leave: (() => void) | undefined;
}

export interface Bar {
  readonly element: HTMLElement;
  say(words: string, hasEnded: boolean): void;
  /** Leaves only the way to save. */
  close(): void;
}

/** Shows the room's code and how the game stands. */
export function createBar(room: string, { save, playAgain, leave }: BarActions): Bar {
  const status = element("p", { role: "status" });
  const again = button("Play again", playAgain);
  const exits = leave === undefined ? [] : [button("Leave", leave)];
  return {
    element: element(
      "div",
      { class: "big-bang-room" },
      element("span", {}, "Room ", element("b", {}, room)),
      again,
      button("Save trace", save),
      ...exits,
      status,
    ),
    say(words, hasEnded) {
      if (status.textContent === words) return; // or a screen reader would say it again
      status.textContent = words;
      again.hidden = !hasEnded;
    },
    close() {
      status.textContent = "You have left the game.";
      for (const each of [again, ...exits]) each.remove();
    },
  };
}
