// Whether the player wants sound. Every game on a site shares the answer, and the browser keeps it.

const STORAGE_KEY = "big-bang-ts.muted";
const CHANGED = "big-bang-mute";

/** Stands in where a page may not use storage, as in some frames. */
let unstored = false;

export function isMuted(): boolean {
  try {
    return unstored || localStorage.getItem(STORAGE_KEY) === "true";
  } catch {
    return unstored;
  }
}

function setMuted(muted: boolean): void {
  try {
    localStorage.setItem(STORAGE_KEY, String(muted));
    unstored = false;
  } catch {
    unstored = muted;
  }
  dispatchEvent(new Event(CHANGED));
}

/** A mute button. Until `signal`, it follows the others, in any tab, and tells of each change. */
export function createMuteButton(onChange: () => void, signal: AbortSignal): HTMLButtonElement {
  const button = document.createElement("button");
  const label = (): void => void (button.textContent = isMuted() ? "Unmute" : "Mute");
  function follow(): void {
    label();
    onChange();
  }
  button.type = "button";
  button.className = "big-bang-mute";
  button.onmousedown = (event) => event.preventDefault(); // the game keeps the keyboard
  button.onclick = () => {
    setMuted(!isMuted());
    label();
  };
  for (const type of [CHANGED, "storage"]) addEventListener(type, follow, { signal });
  label();
  return button;
}
